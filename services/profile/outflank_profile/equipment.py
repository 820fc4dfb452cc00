"""Board surfaces and stone sets. They belong to the account, and would suit any stone game."""

from outflank.player.v1 import player_pb2 as player
from outflank.profile.v1.progress_pb2 import SLOT_STONES, SLOT_SURFACE, Equipped, Item, Progress
from outflank.profile.v1.record_pb2 import PlayerRecord
from outflank_contracts.refusal import Grounds, Refused
from outflank_profile import experience

CATALOGUE = (
    Item(id="felt", slot=SLOT_SURFACE),
    Item(id="kaya", slot=SLOT_SURFACE),
    Item(id="ocean", slot=SLOT_SURFACE, achievement=player.ACHIEVEMENT_FIRST_FLIP),
    Item(id="terracotta", slot=SLOT_SURFACE, account_level=3),
    Item(id="marble", slot=SLOT_SURFACE, achievement=player.ACHIEVEMENT_FOUR_CORNERS),
    Item(id="twilight", slot=SLOT_SURFACE, account_level=8),
    Item(id="classic", slot=SLOT_STONES),
    Item(id="flat", slot=SLOT_STONES),
    Item(id="shell", slot=SLOT_STONES, account_level=2),
    Item(id="glass", slot=SLOT_STONES, account_level=5),
    Item(id="gilded", slot=SLOT_STONES, achievement=player.ACHIEVEMENT_OVERWHELMING_WIN),
    Item(id="jade", slot=SLOT_STONES, account_level=12),
)
_DEFAULT = Equipped(surface="felt", stones="classic")


def unlocked(progress: Progress) -> list[str]:
    level = experience.level_at(progress.account_experience)
    return [
        item.id
        for item in CATALOGUE
        if level >= item.account_level
        and (not item.achievement or item.achievement in progress.achievements)
    ]


def equipped(record: PlayerRecord) -> Equipped:
    chosen = record.equipped
    return Equipped(
        surface=chosen.surface or _DEFAULT.surface, stones=chosen.stones or _DEFAULT.stones
    )


def equip(record: PlayerRecord, wanted: Equipped) -> None:
    slots = (SLOT_SURFACE, wanted.surface, "surface"), (SLOT_STONES, wanted.stones, "stone set")
    for slot, item_id, noun in slots:
        choices = [item.id for item in CATALOGUE if item.slot == slot]
        if item_id and item_id not in choices:
            reason = f"There is no such {noun}. Choose from {', '.join(choices)}."
            raise Refused(Grounds.INVALID, "no_such_item", reason)
        if item_id and item_id not in unlocked(record.progress):
            reason = f"You have not unlocked that {noun} yet."
            raise Refused(Grounds.FORBIDDEN, "item_locked", reason)
    record.equipped.MergeFrom(wanted)
