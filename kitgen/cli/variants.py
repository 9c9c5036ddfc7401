"""`kitgen variants`: list the variants, and print a kind as a file."""

import click

from kitgen.cards.store.cache import CardCache
from kitgen.files.home import data_folder
from kitgen.messages.errors import BadInput
from kitgen.rule_files.house_rules import unknown_names
from kitgen.rule_files.kind_files import kinds_folder, load_kinds
from kitgen.rule_files.kind_ids import id_from
from kitgen.variants.catalogue import variant_named
from kitgen.variants.mental.kinds.kind_file import kind_text


@click.group("variants", invoke_without_command=True)
@click.pass_context
def command(context: click.Context) -> None:
    """List the variants, your own included.

    The exit code is 1 if one of your files has a mistake.
    """
    if context.invoked_subcommand:
        return
    variants = load_kinds()
    width = max(map(len, variants))
    for name, variant in variants.items():
        file = f"  ({variants.own[name]})" if name in variants.own else ""
        click.echo(f"{name:{width}}  {variant.title}{file}")
    click.echo(f"Your own kinds go in {kinds_folder()}, as files like friday.toml.", err=True)
    for warning in (*variants.mistakes.values(), *unknown_names(variants, CardCache(data_folder()).current())):
        click.echo(warning, err=True)
    if variants.mistakes:
        context.exit(1)


@command.command()
@click.argument("name", metavar="ID")
def show(name: str) -> None:
    """Print a kind of Mental Magic as a file to start from.

    House rules are left out.

    \b
      kitgen variants show tank > friday.toml
    """
    variants = load_kinds()
    variant = variant_named(id_from(name), variants)
    if variant.kind is None:
        raise BadInput(
            f"{variant.title} is not a kind of Mental Magic, so house rules are the way to change it. "
            f"The kinds are {', '.join(variants.kinds)}."
        )
    click.echo(kind_text(variant.kind).rstrip("\n"))
