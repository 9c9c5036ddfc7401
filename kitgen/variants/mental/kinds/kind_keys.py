"""What each key of a kind is called and what it means, for the host's form and a file's comments."""

from collections.abc import Mapping

from msgspec import Struct


class Key(Struct, frozen=True):
    label: str
    help: str
    choices: Mapping[str, str] = {}  # Each value that it can take, with its label.


_SCOPES = {"player": "the player who called it", "table": "the whole table"}
_MATCHES = {"cost": "the cost, symbol for symbol", "mana-value": "the mana value"}
_BAN_KINDS = {
    "tutors": "tutors",
    "searches": "every search of a library",
    "ante": "ante cards",
    "joke": "joke, playtest and digital-only cards",
}
_LIBRARIES = {"own": "a deck each", "shared": "one stack for everyone"}
_RECIPES = {"any": "any spare cards", "mckeown": "McKeown's recipe of 148"}
_LANDS = {
    "face-down": "any card, laid face down",
    "land-deck": "a shared land deck, one a turn",
    "land-pile": "a land pile each, drawn in place of a card",
}
_LAND_TYPES = {
    "none": "none",
    "all": "every basic land type",
    "own": "only its own name",
    "chosen": "those that its player chooses",
}
_NAMED_LANDS = {"none": "none in the stack", "once": "each name once a game", "repeat": "names may repeat"}

GROUPS: Mapping[str, Mapping[str, Key]] = {
    "Name": {
        "title": Key("Title", "What your group calls these rules."),
        "credit": Key("Credit", "A line that says whose rules they are. It may be empty."),
    },
    "Calling a card": {
        "used_up_for": Key("A name is used up for", "Who may not call a name again in the same game.", _SCOPES),
        "as_itself": Key("A card may be itself", "A card may be called, or played, as what is printed on it."),
        "match": Key("What must match", "What the called card shares with the card that you lay down.", _MATCHES),
        "miscall_life": Key("Life lost for a miscall", "Above 0, the card is discarded too."),
        "graveyard_calls": Key("Graveyard calls", "A card in your graveyard may be called for its flashback."),
        "hand_abilities": Key("Hand abilities", "A card in your hand may be called for an ability, such as cycling."),
        "call_anew": Key(
            "Returning cards are called anew", "A card that returns from the graveyard to play needs an unused name."
        ),
        "tutors_by_type": Key(
            "Tutors keep to the printed type", "A search finds only the type that is printed on the card you laid down."
        ),
        "reshuffle_frees": Key(
            "A reshuffle frees names", "When the graveyards are shuffled in, names that are not in play come free."
        ),
    },
    "Bans": {
        "pool": Key("Card pool", "“any” for every real card, or a format, such as legacy, modern or pauper."),
        "ban": Key("Banned cards", "Names that may not be called."),
        "unban": Key("Allowed all the same", "Names that may be called, whatever else would ban them."),
        "ban_kinds": Key("Banned kinds of card", "Whole kinds of card that may not be called.", _BAN_KINDS),
    },
    "Setting up": {
        "life": Key("Starting life", "Each player's life when a game begins."),
        "hand": Key("Starting hand", "How many cards each player draws to begin."),
        "mulligan": Key("Mulligans", "A player may take a mulligan."),
        "first_draws": Key("The first player draws", "In the game's first turn too."),
        "skip_to_draw": Key("Skip spells to draw", "A player may play no spells for a turn, to discard and draw."),
        "best_of": Key("Best of", "The games in a match: an odd number, and 1 for single games."),
        "library": Key("Library", "Where players draw from.", _LIBRARIES),
        "deck_size": Key("Cards in each deck", "For a deck each. With 0, the stack is split evenly."),
        "swap_decks": Key("Swap decks", "Players swap their decks between the games of a match."),
        "recipe": Key("The stack", "What the stack is built from.", _RECIPES),
    },
    "Lands": {
        "lands": Key("Lands come from", "How a player gets a land.", _LANDS),
        "land_name": Key("The land's name", "What that land is called. It taps for any colour."),
        "land_types": Key("Its land types", "Which land types it has.", _LAND_TYPES),
        "named_lands": Key(
            "Nonbasic lands", "Whether the stack holds nonbasic lands, to be named as any nonbasic.", _NAMED_LANDS
        ),
    },
    "Anything else": {
        "notes": Key("Notes", "More rules, a line each. They are printed with the rest, and the table applies them.")
    },
}

KEYS: Mapping[str, Key] = {name: key for group in GROUPS.values() for name, key in group.items()}
