"""kitgen's messages for a page, which has buttons where the terminal has commands."""

_BUTTONS = {
    "`kitgen cards update`": "“Download” under Card list",
    "`kitgen cards import FILE`": "“Import a file”",
}


def for_page(message: str) -> str:
    for command, button in _BUTTONS.items():
        message = message.replace(command, button)
    return message
