"""Sheets that were made for something else load as they are: their headings, their cells and their file formats."""

import pytest

from bot.files.uploads import read_characters, read_upload
from rules import Profile, Refusal
from tests.files.loading import upload
from tests.files.workbooks import ods, xlsx, xlsx_parts, xlsx_rows, zipped

ROWS = [
    ["Monster", "Qty", "CR", "Armor Class", "Initiative", "Hit Points", "Hidden"],
    ["Żuk", "x2", "1/4", "15 (hide)", "+2 (12)", "7 (2d6)", False],
    ["Тролль", 1, 2, 11, -1, 59.0, True],
]
CSV = "".join(",".join(map(str, row)) + "\n" for row in ROWS)


def cast(table, *fields):
    return [(who.name, *(getattr(who, field) for field in fields)) for who in table.game().fight.combatants]


@pytest.mark.parametrize("system", ["classic", "dnd5e", "pathfinder2"])
@pytest.mark.parametrize("data", [CSV, xlsx(Fight=ROWS), ods(ROWS)], ids=["csv", "xlsx", "ods"])
def test_every_format_gives_the_same_cast(system, data):
    assert cast(upload(system, data), "ac", "bonus", "hp", "hidden") == [
        ("Żuk 1", 15, 2, 7, False),
        ("Żuk 2", 15, 2, 7, False),
        ("Тролль", 11, -1, 59, True),
    ]


@pytest.mark.parametrize(
    ("system", "data", "stats"),
    [
        ("classic", "name,health,armor_class\nA,9,13 natural armor", "ac 13, hp 9"),
        ("classic", "name,hitPoints,initiativeBonus,initiative\nA,9,2,17", "bonus 2, hp 9"),
        ("classic", "name,HP,Max HP,AC (base)\nA,3,9,NULL", "hp 9"),
        ("classic", ",Name,Monster,XP,Game,Country,HP\n0,A,orc,50,1,2,3", "hp 3"),
        ("dnd5e", "name,ac,hp,legendary_actions\nA,20,*,[]", "ac 20"),
        ("dnd5e", "name,legendary_actions\nA,Wing. Foes take 14 (2d6 + 7) damage.", "legendary 3"),
        ("dnd5e", "name,resist_acid,int_mod\nA,1,2", "resist acid"),
        ("dnd5e", "PC Name,Dex Score,Armor,DEX Save,Weaknesses\nA,14,12,TRUE,Fire", "ac 12, dex 14, vulnerable fire"),
        ("classic", "name,weapons,attacks,hp\nA,sword and bow,2,3", "hp 3"),
        ("dnd5e", "name,hp,ac,legendary\nA,0,12,Legendary", "ac 12, legendary 3"),
        ("dnd5e", 'name,Saving Throws,Damage Immunities\nA,"CON +6, WIS +2","fire, poison"',
         "con save 6, wis save 2, immune fire poison"),
        ("dnd5e", "name,str,dex,con,int,wis,cha,str_save,con_save\nA,18,10,10,10,10,10,0,3",
         "dex 10, str save 4, dex save 0, con save 3, int save 0, wis save 0, cha save 0"),
        ("shadowrun4", "Name,B,A,R,I,Init,IP,Armor\nA,4,4,3(5),3,6(8),1(2),8/6",
         "reaction 5, intuition 3, body 4, armor 8, passes 2, initiative 8, impact 6"),
        ("shadowrun5", "Name,Initiative\nA,8 + 2D6", "dice 2, initiative 8"),
        ("bureau13", "name,agl,attacks\nA,9,2", "agility 9, attacks 2"),
    ],
)  # fmt: skip
def test_the_usual_headings_and_cells(system, data, stats):
    assert read_characters(data.encode(), system=system).profiles == [Profile("A", stats)]


def test_unused_columns_are_listed_once_and_only_to_the_gm():
    table = upload("classic", "name,CR,STR,DEX,Lair,hp\nOrc,1,16,12,cave,9\nRat,0,2,11,,1\n")
    assert table.told("gm").count("gives initiative), “cr”, “str” and “lair”.") == 1
    assert table.said == "Orc and Rat join the fight."


@pytest.mark.parametrize(
    ("heading", "meant"),
    [("Initative", "initiative"), ("Hit Pionts", "hit points"), ("hpp", "hp"), ("Hiden", "hidden"), ("Qyt", "qty")],
)
def test_a_near_miss_is_refused(heading, meant):
    with pytest.raises(Refusal, match=f"column “{heading.lower()}”. If it is “{meant}”"):
        upload("classic", f"name,{heading}\nOrc,1\n")


@pytest.mark.parametrize("heading", ["Hide", "Visible to players", "Secret?"])
def test_a_column_that_may_mean_hidden_is_never_passed_over(heading):
    with pytest.raises(Refusal, match="If it is “hidden”"):
        upload("classic", f"name,{heading}\nOrc,yes\nRat,\n")


def test_several_faults_are_named_at_once():
    with pytest.raises(Refusal, match=r"Row 2, “Orc”: Hit points .* Row 4, “Rat”: .* And 2 more faults"):
        upload("classic", "name,hp\nOrc,lots\nElf,varies\n" + "Rat,few\n" * 9)


def test_a_column_that_gave_way_to_another_is_told_apart():
    assert "“init” (another column gives that stat)" in upload("classic", "name,init,init mod\nOrc,9,3\n").told("gm")


@pytest.mark.parametrize(("numbers", "size"), [((3, 1), 4), ((1, 2), 2)])
def test_a_number_is_a_count_unless_it_numbers_the_rows(numbers, size):
    assert len(cast(upload("classic", "name,number\nOrc,{}\nRat,{}\n".format(*numbers)))) == size


def test_a_file_can_be_loaded_twice():
    table = upload("classic", "name,hp\nOrc,5\n")
    table.play("gm", read_upload(b"name,hp\nOrc,6\n"))
    assert cast(table, "hp") == [("Orc", 5), ("Orc 2", 6)]


async def test_a_row_with_no_stats_is_a_saved_npc(room):
    await room.type(
        room.gm, "character save", name="Wight", system="dnd5e", stats="hp 45", macros="Sword +4 4", npc=True
    )
    await room.type(room.gm, "init start", system="dnd5e")
    file = ("fight.csv", b"Name,Qty,HP\nwight,2,\nWight 9,,7\nShade,,\n")
    assert "have stats for Shade." in await room.refused(room.gm, "init load", file=file)
    loaded = {who["name"]: who["hp"] for who in (await room.export())["combatants"]}
    assert loaded == {"Wight 1": 45, "Wight 2": 45, "Wight 9": 7, "Shade": None}
    assert "Sword" in await room.suggested(room.gm, "attack", "with", name="Wight 2")


def test_rows_that_share_a_name_are_numbered():
    table = upload("classic", "name,hp,qty\nOrc,5,\nRat,1,\norc,6,2\nOrc,7,\n")
    assert cast(table, "hp") == [("Orc 1", 5), ("Rat", 1), ("orc 2", 6), ("orc 3", 6), ("Orc 4", 7)]


@pytest.mark.parametrize("visible", ["Orc,\n", "Orc,\nOrc,\n"])
def test_no_number_betrays_a_hidden_namesake(visible):
    with_one, without = (upload("classic", f"name,hidden\n{hidden}{visible}") for hidden in ("Orc,yes\n", ""))
    assert with_one.said == without.said
    assert len(cast(with_one)) == len(cast(without)) + 1


def test_saved_namesakes_are_numbered_after_the_first():
    long = "W" * 50
    saved = read_characters(f"hp,name\n1,Orc\n1,Orc\n1,Orc 2\n1,{long}\n1,{long}x\n".encode(), system="classic")
    assert [one.name for one in saved.profiles] == ["Orc", "Orc 3", "Orc 2", "W" * 40, f"{'W' * 38} 2"]


def test_the_sheet_with_the_roster_is_found_and_named():
    sheets = {"Notes": [["Name of the inn"]], ".Old": [[*ROWS[0], "Group"], ["Gone"]], "Fight": ROWS}
    table = upload("classic", zipped(xlsx_parts({name: xlsx_rows(rows) for name, rows in sheets.items()})))
    assert "only “Fight” was read" in table.told("gm")
    assert table["Тролль"]


@pytest.mark.parametrize(
    ("data", "saying"),
    [
        (xlsx(A=[[], *ROWS, ["Rat", 1, 1, "#REF!"]]), "Row 5, “Rat”: AC must be .* not “#ref!”"),
        (xlsx(A=[]), "empty"),
        (xlsx(A=ROWS)[:-40], "not a spreadsheet that I can open"),
        (zipped({"word/document.xml": "<a/>"}), "not a spreadsheet that I can open"),
        (xlsx(A=[["name"], *[["Rat"]] * 201]), "/character import with npc:True"),
        (zipped(xlsx_parts({"A": '<row><c r="A1"><v>1</v></c><c r="XFD1048576"><v>1</v></c></row>'})), "at most"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_workbook_is_refused_with_its_cause(data, saying):
    with pytest.raises(Refusal, match=saying):
        upload("classic", data)


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1251", ["Стражник", "Гоблин"]),
        ("koi8_r", ["Стражник", "Гоблин"]),
        ("cp1250", ["Żołnierz", "Wiedźma"]),
        ("iso8859_2", ["Książę", "Wiedźma"]),
        ("cp1252", ["Müller", "Señor Ñu"]),
    ],
)
def test_an_old_encoding_is_read_and_the_gm_is_told_of_the_guess(encoding, names):
    text = "name,hp\r\n" + "".join(f"{name},5\r\n" for name in names)
    table = upload("classic", text.encode(encoding))
    assert [name for (name,) in cast(table)] == names
    assert "not UTF-8, so I guessed" in table.told("gm")
    assert read_upload(text.encode()).notes == []


def test_letters_that_were_lost_are_owned_up_to():
    assert "were lost" in upload("classic", "name\nL\ufffdon\n").told("gm")


@pytest.mark.parametrize("read", [read_upload, read_characters])
@pytest.mark.parametrize("data", [b"{}", b'[{"name": "Orc", "hp": 5}]', b'{"format": "a4"}', b"[1, 2]", b"[]"])
def test_other_json_is_named_as_such(read, data):
    with pytest.raises(Refusal, match="JSON of a kind that I can't read"):
        read(data)


async def test_a_whole_sheet_is_saved_and_then_needs_only_names(room):
    file = ("monsters.xlsx", xlsx(Monsters=ROWS))
    assert "Give the system" in await room.refused(room.gm, "character import", file=file, npc=True)
    assert "Give npc:True" in await room.refused(room.gm, "character import", file=file, system="dnd5e")
    answer = await room.refused(room.gm, "character import", file=file, system="dnd5e", npc=True)
    assert "Saved 2 NPCs for dnd5e" in answer
    assert "“qty”, “cr” and “hidden”" in answer
    await room.type(room.gm, "init start", system="dnd5e")
    await room.type(room.gm, "init add", name="Тролль", count=2)
    assert [who["hp"] for who in (await room.export())["combatants"]] == [59, 59]


async def test_a_sheet_with_a_bad_row_saves_nothing(room):
    file = ("monsters.csv", b"name,hp\nOrc,9\nRat,lots\n")
    assert "Row 3" in await room.refused(room.gm, "character import", file=file, system="classic", npc=True)
    assert "no saved characters" in await room.refused(room.gm, "character list")


def test_a_row_that_excel_wrapped_in_quotes_is_read_as_its_cells():
    data = b'name,hp,languages\n"Orc,15,""Common, Orc"""\nRat,1,\n"Golem, Stone, Old"\n"""Ace"" Jones"\n'
    loaded = cast(upload("dnd5e", data), "hp")
    assert loaded == [("Orc", 15), ("Rat", 1), ("Golem, Stone, Old", None), ('"Ace" Jones', None)]


def test_an_action_keeps_its_title_without_a_space_after_it():
    slam = "Slam.Melee Weapon Attack: +4 to hit. Hit: 3 (1d6) cold damage."
    gust = "Gust.Each foe makes a DC 13 Strength saving throw."
    (saved,) = read_characters(f"name,actions\nA,{slam}<br>{gust}".encode(), system="dnd5e").profiles
    assert saved.macros == "Slam: +4 1d6 cold; Gust: dc 13 str"
