import zlib

from outflank.rules.v1.records_pb2 import Parcel
from outflank_rules.importing import as_shipment
from outflank_rules.shipping import PARCEL_BYTES, PARCEL_GAMES
from tests.support.records import pgn


def parcels(text):
    packed = as_shipment(text.encode()).shipment.parcels
    return [Parcel.FromString(zlib.decompress(each)) for each in packed]


def test_a_parcel_is_bounded_in_games_and_in_bytes():
    short = parcels(pgn(("Ann", "Bob")) * (PARCEL_GAMES + 1))
    assert [len(each.games) for each in short] == [PARCEL_GAMES, 1]
    long = parcels(pgn(["梨" * 200] * 4) * 200)
    assert sum(len(each.games) for each in long) == 200
    assert max(each.ByteSize() for each in long) < 1.1 * PARCEL_BYTES
