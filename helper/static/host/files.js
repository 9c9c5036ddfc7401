// Reads a file that the host has chosen.

export function bytesOf(file, from, to) {
  return file.slice(from, to).arrayBuffer().catch(() => {
    throw new Error(`“${file.name}” cannot be read. Choose it again.`);
  });
}

// An input that kept its file would not report the same file chosen again.
export function takeFile(input) {
  const [file] = input.files;
  input.value = "";
  return file;
}
