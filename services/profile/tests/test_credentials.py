import pytest

from outflank.profile.v1.record_pb2 import PlayerRecord
from outflank_contracts import ids
from outflank_contracts.refusal import Refused
from outflank_profile import credentials


@pytest.mark.parametrize("wrong", ["x", "{id}", "{id}.", "{id}.wrong", "{token}x", "*.*"])
def test_a_wrong_token_is_refused(wrong):
    record = PlayerRecord(id=ids.new_id())
    token = credentials.new_token(record.id)
    credentials.add(record, token, now=0)
    credentials.require(record, token)
    with pytest.raises(Refused, match="not valid"):
        credentials.require(record, wrong.format(id=record.id, token=token))


@pytest.mark.parametrize("token", ["x", "*.*", f"{'a' * 16}.{'b' * 100}"])
def test_what_cannot_be_a_token_names_no_record_to_look_for(token):
    with pytest.raises(Refused, match="not valid"):
        credentials.owner(token)
