"""Traits, on invented text and on the telling cards of the full list."""

import pytest

from kitgen.cards.rules_text import traits_of
from kitgen.cards.traits import Trait

INVENTED = [
    ("Sorcery", "Search your library for a Moth card and put it into your hand.", "tutor"),
    ("Sorcery", "Search your library for a Moth card, shuffle, and put it on top.", "tutor"),
    ("Sorcery", "Search your library for a Moth card and exile it.", "searches"),
    ("Sorcery", "Search target player's library for a Moth card and put it into your hand.", "searches"),
    (
        "Creature",
        "Mothcycling {2} (Search your library for a Moth and put it into your hand.)",
        "searches works-in-hand",
    ),
    ("Creature", "Mothcycling {2}\n{T}: Search your library for a Moth and put it on top.", "tutor works-in-hand"),
    ("Enchantment", "Tired players can't search libraries.", ""),
    ("Enchantment", "Whenever a player searches their library, put a Moth into your hand.", ""),
    ("Artifact", "{T}: Search your library for a Moth and exile it.\n{T}: Put an exiled Moth into your hand.", "tutor"),
    ("Artifact", "{T}: Search your library for a Moth and bury it.\n{T}: Put a Lamp into your hand.", "searches"),
    ("Sorcery", "Search your library for a Moth and roll a die.\n1—3 | Put it into your hand.", "tutor"),
    ("Sorcery", "Each Moth creates a Lander token.", "searches"),
    ("Enchantment", "Moths can't cause you to search your library.", ""),
    ("Enchantment", "Whenever a Moth naps, hums, or searches your library, it glows.", ""),
    ("Sorcery", "Burn this if you're not playing for ante.", "ante"),
    ("Instant", "Tap target Moth.\nDraw a card.", "fasttrip"),
    ("Instant", "Tap target Moth. Draw a card at the beginning of the next turn's upkeep.", "slowtrip"),
    ("Creature", "When Lamp Eater enters the battlefield, tap a Moth and draw a card.", "fasttrip"),
    ("Creature", "When this creature enters, tap a Moth and draw a card.", "fasttrip"),
    ("Creature", "When this creature enters, if you control a Moth, draw a card.", ""),
    ("Creature", "Whenever a Moth enters, draw a card.", ""),
    ("Instant", "If you control a Moth, draw a card.", ""),
    ("Instant", "Tap a Moth. Draw a card, then discard a card.", ""),
    ("Instant", "Choose one —\n• Tap a Moth.\n• Draw a card.", ""),
    ("Instant", "Tap a Moth. (When it wakes, draw a card.)", ""),
    ("Sorcery", "Destroy target Moth and target land.", "destroys-land needs-mana"),
    ("Sorcery", "Destroy target tapped permanent.", "destroys-land removal"),
    ("Sorcery", "Destroy target tapped nonland permanent.", "removal"),
    ("Sorcery", "Destroy target Moth and untap a land.", "needs-mana"),
    ("Sorcery", "Destroy all tapped lands.", "needs-mana"),
    (
        "Creature",
        "Tap a Moth: Return Lamp Eater from your graveyard to your hand.",
        "returns-itself works-in-graveyard",
    ),
    ("Creature", "Unearth {9}", "returns-itself works-in-graveyard"),
    ("Creature", "When Lamp Eater dies, return it to its owner's hand tomorrow.", ""),
    ("Instant", "Lamp Eater deals 9 damage to any target.", "removal"),
    ("Instant", "Target tapped creature gets -9/-9 until dawn.", "removal"),
    ("Instant", "Target tapped creature gets -9/-0 until dawn.", ""),
    ("Instant", "Exile target creature card from a Moth's graveyard.", ""),
    ("Instant", "Counter target Moth spell.", "counters"),
    ("Instant", "Target Moth gains hexproof until dawn.", "protects"),
    ("Sorcery", "Target Moth gains hexproof until dawn.", ""),
    ("Artifact", "{T}: Target Moth phases out.", "protects"),
    ("Artifact", "{T}: Target Moth phases out. Activate only as a sorcery.", ""),
    ("Instant", "Return target tapped creature you control to its owner's hand.", "protects"),
    ("Sorcery", "Tap X Moths.", "needs-mana"),
    ("Sorcery", "Tap X Moths, where X is your age.", ""),
    ("Artifact", "{7}: Tap a Moth.", "needs-mana"),
    ("Creature", "Flying\n{7}: Tap a Moth.", "flying"),
    ("Creature", "Echo—Tap a Moth.", "needs-mana"),
    ("Creature", "Flash\nDefender, first strike; trample (Really.)", "flash defender first-strike trample"),
    ("Creature", "Moths have flying, haste, and trample.", ""),
    ("Sorcery", "Flashback {9}", "works-in-graveyard"),
    ("Sorcery", "Flashback—{9}, Tap a Moth.", "works-in-graveyard"),
    ("Sorcery", "Flashback {9}. It costs less by night.", "works-in-graveyard"),
    ("Sorcery", "Exile this card from your graveyard: Tap a Moth.", "works-in-graveyard"),
    ("Enchantment", "Moths in your graveyard have flashback.", ""),
    ("Enchantment", "Flashback costs of tired Moths are {9} more.", ""),
    ("Sorcery", "Cycling {9}", "works-in-hand"),
    ("Sorcery", "Nap — Discard this card: Tap a Moth.", "works-in-hand"),
    ("Sorcery", "If you cast this spell from your hand, tap a Moth.", ""),
    ("Enchantment", "Moths in your hand have cycling {9}.", ""),
    ("Sorcery", "Aftermath (Later.)\nTap a Moth.", "aftermath works-in-graveyard"),
    ("", "", ""),
]

# For each trait, cards that have it and cards that come close.
TELLING = {
    Trait.TUTOR: (
        "Demonic Tutor; Enlightened Tutor; Vampiric Tutor; Survival of the Fittest; Gifts Ungiven; "
        "Intuition; Cultivate; Elvish Harbinger; Long-Term Plans; Weird Harvest; Doomsday; Land Tax; "
        "Druid of the Emerald Grove; Hoarding Dragon; Endless Horizons; Mangara's Tome; Parallel Thoughts; "
        "Skyship Weatherlight; The Creation of Avacyn; Phyrexian Portal; Assemble the Team; Team Mage",
        "Entomb; Rampant Growth; Jester's Mask; Nahiri, the Harbinger; Slimefoot's Survey; Eternal Dragon; "
        "Grizzled Huntmaster; Hoarding Broodlord; Grim Reminder; Gifts Given; Head Games",
    ),
    Trait.SEARCHES: (
        "Entomb; Tinker; Flooded Strand; Jester's Cap; Bribery; Path to Exile; Eternal Dragon; "
        "Muddle the Mixture; Pir, Imaginative Rascal; Thawing Glaciers; Beamsaw Prospector; Emergency Eject; "
        "Grizzled Huntmaster; Hoarding Broodlord",
        "Demonic Tutor; Leonin Arbiter; Stranglehold; Archivist of Oghma; Panglacial Wurm; Shadow of Doubt; "
        "Aven Mindcensor; Opposition Agent; Archive Trap; Ashiok, Dream Render; River Song; Omnipresent Impostor",
    ),
    Trait.DESTROYS_LAND: (
        "Stone Rain; Wasteland; Pillage; Cryoclasm; Vindicate; Bramblecrush; Decimate; Fumarole; Boom; "
        "Boggart Loggers; Saltblast; Volcanic Eruption",
        "Armageddon; Maelstrom Pulse; Red Elemental Blast; Pyroblast; Street Sweeper; Savaen Elves; "
        "Rats of Rath; Ugin, the Ineffable",
    ),
    Trait.RETURNS_ITSELF: (
        "Ashen Ghoul; Bloodghast; Hammer of Bogardan; Hellspark Elemental; Gravecrawler; Nether Shadow; "
        "Ichorid; Squee, Goblin Nabob",
        "Gravedigger; Animate Dead; Rancor; Kitchen Finks",
    ),
    Trait.FASTTRIP: (
        "Remand; Preordain; Wall of Omens; Phyrexian Rager; Dark Dabbling; Ice; Up the Beanstalk",
        "Into the Roil; Veil of Summer; Cryptic Command; Vex; Deny Entry; Mind Stone; Portent; Divination; "
        "Stadium Tidalmage; Dormant Sliver",
    ),
    Trait.SLOWTRIP: (
        "Arcane Denial; Burnout; Portent; Pyknite; Krovikan Fetish",
        "Remand; Sapphire Charm; Mishra's Bauble; Lat-Nam's Legacy",
    ),
    Trait.REMOVAL: (
        "Swords to Plowshares; Exile; Unsummon; Time Ebb; Arc Lightning; Disfigure; Prey Upon; Zombie Assassin",
        "Cloudshift; Raise Dead; Wrath of God; Healing Salve; Lava Axe; Bramblecrush; Flame Wave",
    ),
    Trait.COUNTERS: ("Counterspell; Remand; Burnout", "Stifle; Hunt the Weak"),
    Trait.PROTECTS: (
        "Shelter; Cloudshift; Aphotic Wisps; Mother of Runes; Vines of Vastwood; Teferi's Protection",
        "White Knight; Lightning Greaves; Flicker",
    ),
    Trait.NEEDS_MANA: (
        "Repeal; Arctic Wolves; Multani's Acolyte; Manamorphose; Spreading Seas; Bonesplitter",
        "Remand; Force Void; Into the Roil; Shivan Dragon; Bog Wraith; Falling Star",
    ),
    Trait.FLYING: ("Serra Angel; Akroma, Angel of Wrath", "Giant Spider; Jump; Skywatcher Adept"),
    Trait.AFTERMATH: ("Lead; Memory", "Destined; Ice"),
}


@pytest.mark.parametrize(("type_line", "text", "traits"), INVENTED)
def test_invented_text_has_just_these_traits(type_line, text, traits):
    assert traits_of("Lamp Eater", type_line, text) == set(traits.split())


def test_a_word_in_a_cards_own_name_is_not_read_as_rules():
    assert traits_of("Forest Lamp", "Artifact", "Forest Lamp glows.") == set()


def test_a_legend_may_go_by_its_first_name():
    assert traits_of("Mo, the Moth", "Creature", "When Mo enters, draw a card.") == {Trait.FASTTRIP}


@pytest.mark.parametrize("trait", TELLING)
def test_telling_cards_have_the_trait_and_near_misses_lack_it(full, trait):
    having, lacking = (names.split("; ") for names in TELLING[trait])
    assert [name for name in having + lacking if trait in full.find(name).face.traits] == having


def test_vintage_has_nine_ante_cards(full):
    assert sorted(card.name for card in full if Trait.ANTE in card.traits and not card.is_outsider) == [
        "Amulet of Quoz",
        "Bronze Tablet",
        "Contract from Below",
        "Darkpact",
        "Demonic Attorney",
        "Jeweled Bird",
        "Rebirth",
        "Tempest Efreet",
        "Timmerian Fiends",
    ]


def test_no_face_is_both_a_tutor_and_another_search(full):
    both = {Trait.TUTOR, Trait.SEARCHES}
    assert [face.name for card in full for face in card.faces if both <= face.traits] == []
