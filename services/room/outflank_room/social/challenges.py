"""A challenge's life: made, then accepted, declined, withdrawn or lapsed."""

from contextlib import suppress
from dataclasses import replace

from outflank.player.v1 import notice_pb2 as news
from outflank.player.v1.player_pb2 import Player
from outflank.room.v1 import social_pb2 as pb
from outflank.room.v1.pairing_pb2 import Pairing
from outflank.room.v1.room_pb2 import GetRoomRequest
from outflank.room.v1.state_pb2 import Room
from outflank.rules.v1.rules_pb2 import COLOUR_WHITE
from outflank_contracts import ids
from outflank_contracts.refusal import Grounds, Refused
from outflank_contracts.subjects import notice_subject
from outflank_contracts.terms import Terms, message_of, opening_in, terms_in
from outflank_room.game import presence
from outflank_room.pairing.claims import Claims
from outflank_room.social import offers
from outflank_room.social.gate import Gate
from outflank_room.social.shelf import Kept, Shelf
from outflank_room.store.online import Online
from outflank_room.store.rooms import Rooms
from outflank_runtime.nats.bus import Bus

MOST_OPEN = 20
SWEEP_SECONDS = 1


class Challenges:
    def __init__(
        self, shelf: Shelf, gate: Gate, claims: Claims, rooms: Rooms, online: Online, bus: Bus
    ) -> None:
        self._shelf = shelf
        self._gate = gate
        self._claims = claims
        self._rooms = rooms
        self._online = online
        self._bus = bus

    async def create(self, request: pb.CreateChallengeRequest) -> pb.Challenge:
        maker, taker = request.maker, request.taker
        own = await self._open_ones(maker.id, are_own=True)
        if again := next((each for each in own if each.key == request.key), None):
            return again
        terms = await self._checked(offers.terms_of(request))
        outdated = [each for each in own if taker.id and each.taker_id == taker.id]
        if len(own) - len(outdated) >= MOST_OPEN:
            reason = f"You have {MOST_OPEN} challenges open. Withdraw one first."
            raise Refused(Grounds.CONFLICT, "too_many_challenges", reason)
        await self._gate.admit(request, terms)
        for each in outdated:
            await self.end(each.id, pb.CHALLENGE_STATE_WITHDRAWN)

        now = await self._shelf.now()
        challenge = pb.Challenge(
            id=ids.new_id(),
            key=request.key,
            maker_id=maker.id,
            taker_id=taker.id,
            terms=message_of(terms),
            colour=request.colour,
            made_at=now,
            seen_at=now,
            state=pb.CHALLENGE_STATE_OPEN,
        )
        await self._shelf.commit(Kept(challenge, b""), now)
        await self._tell_taker(challenge)
        if taker.id and terms.is_correspondence:
            call = news.Call(player_id=taker.id, subject_id=challenge.id, other_id=maker.id)
            call.occasion = news.OCCASION_CHALLENGE
            await self._rooms.call(call)
        return challenge

    async def get(self, challenge_id: str, viewer_id: str = "") -> pb.Challenge:
        """With its state as of now."""
        if found := await self._look(challenge_id, viewer_id):
            return found
        raise _no_such_challenge()

    async def of(self, player_id: str) -> list[pb.Challenge]:
        found = await self._open_ones(player_id, are_own=True, viewer_id=player_id)
        found += await self._open_ones(player_id, are_own=False)
        return sorted(found, key=lambda each: -each.made_at)

    async def accept(self, challenge_id: str, maker: Player, taker: Player) -> Room:
        while True:
            now, kept = await self._shelf.now(), await self._load(challenge_id)
            challenge, terms = kept.challenge, terms_in(kept.challenge.terms)
            if challenge.room_id and challenge.taker_id == taker.id:
                return await self._room_of(challenge)
            if challenge.taker_id not in ("", taker.id) and not challenge.room_id:
                raise _not_yours("This challenge is for another player.")
            offers.require_match(terms, maker, taker)
            offers.require_open(offers.state_at(challenge, await self._is_online(maker.id), now))
            try:
                await self._gate.admit_game(terms, maker, taker)
            except Refused:
                if (await self._load(challenge_id)).stored == kept.stored:
                    raise
                continue  # a second click may have found them busy with this very game

            challenge.state, challenge.taker_id = pb.CHALLENGE_STATE_ACCEPTED, taker.id
            challenge.room_id = ids.new_id()
            pairing = Pairing(
                room_id=challenge.room_id,
                players=(taker, maker) if challenge.colour == COLOUR_WHITE else (maker, taker),
                at=now,
                terms=challenge.terms,
                first_is_black=bool(challenge.colour),
            )
            if await self._shelf.commit(kept, now, pairing):
                await self._shelf.forgive(maker.id, taker.id)
                await self._tell_of_end(challenge)
                return await self._room_of(challenge)

    async def decline(self, challenge_id: str, player_id: str) -> pb.Challenge:
        if (await self.get(challenge_id)).taker_id != player_id:
            raise _not_yours("Only the player who was challenged can decline.")
        challenge = await self.end(challenge_id, pb.CHALLENGE_STATE_DECLINED)
        if challenge.state == pb.CHALLENGE_STATE_DECLINED:
            await self._shelf.note_rebuff(challenge)
        return challenge

    async def withdraw(self, challenge_id: str, player_id: str) -> pb.Challenge:
        if (await self.get(challenge_id)).maker_id != player_id:
            raise _not_yours("Only the challenger can withdraw it.")
        return await self.end(challenge_id, pb.CHALLENGE_STATE_WITHDRAWN)

    async def leave(self, challenge_id: str, player_id: str) -> None:
        """Nobody can accept a live one until its maker is back."""
        if (await self.get(challenge_id)).maker_id != player_id:
            raise _not_yours("Only the challenger can leave it.")
        while (kept := await self._load(challenge_id)).challenge.state == pb.CHALLENGE_STATE_OPEN:
            now = await self._shelf.now()
            kept.challenge.left_at, kept.challenge.seen_at = now, now - presence.LEASE
            if await self._shelf.commit(kept, now):
                break

    async def end(self, challenge_id: str, state: pb.ChallengeState.ValueType) -> pb.Challenge:
        """One that has ended already stays as it is."""
        while (kept := await self._load(challenge_id)).challenge.state == pb.CHALLENGE_STATE_OPEN:
            kept.challenge.state = state
            if await self._shelf.commit(kept, await self._shelf.now()):
                await self._tell_of_end(kept.challenge)
                break
        return kept.challenge

    async def end_all(self, player_id: str, only_with: str | None = None) -> None:
        for each in await self.of(player_id):
            if only_with in (None, each.maker_id, each.taker_id):
                await self.end(each.id, pb.CHALLENGE_STATE_LAPSED)

    async def on_game(self, player_id: str, terms: Terms) -> None:
        for each in await self._open_ones(player_id, are_own=True) if terms.is_live else ():
            if offers.is_live(each):
                await self.end(each.id, pb.CHALLENGE_STATE_LAPSED)

    async def sweep(self) -> None:
        for challenge_id in await self._shelf.due(await self._shelf.now()):
            with suppress(Refused):  # its terms are a newer release's
                if await self._look(challenge_id, is_due=True) is None:
                    await self._shelf.forget(challenge_id)

    async def _look(
        self, challenge_id: str, viewer_id: str = "", is_due: bool = False
    ) -> pb.Challenge | None:
        """Lets it lapse if it should, and notes any sign of its maker."""
        while kept := await self._shelf.load(challenge_id):
            now, challenge = await self._shelf.now(), kept.challenge
            if challenge.state != pb.CHALLENGE_STATE_OPEN:
                return challenge
            is_online = await self._is_online(challenge.maker_id)
            state = offers.state_at(challenge, is_online, now)
            if state == pb.CHALLENGE_STATE_LAPSED:
                return await self.end(challenge_id, state)
            is_back = viewer_id == challenge.maker_id and state == pb.CHALLENGE_STATE_MAKER_AWAY
            if viewer_id == challenge.maker_id:
                challenge.seen_at, challenge.left_at, state = now, 0, pb.CHALLENGE_STATE_OPEN
            elif is_online:
                # A socket's end is known at once, so it needs no lease to run on.
                challenge.seen_at = max(challenge.seen_at, now - presence.LEASE)
            is_stored = is_due or viewer_id == challenge.maker_id
            if not is_stored or await self._shelf.commit(kept, now):
                if is_back:
                    await self._tell_taker(challenge)
                challenge.state = state
                return challenge
        return None

    async def _open_ones(
        self, player_id: str, are_own: bool, viewer_id: str = ""
    ) -> list[pb.Challenge]:
        listed = await self._shelf.listed(player_id, are_own)
        found = [await self._look(each, viewer_id) for each in listed]
        waiting = pb.CHALLENGE_STATE_OPEN, pb.CHALLENGE_STATE_MAKER_AWAY
        return [each for each in found if each and each.state in waiting]

    async def _checked(self, terms: Terms) -> Terms:
        if not terms.is_from_chosen_position:
            return terms
        laid = await self._rooms.set_up(terms.given)
        if isinstance(laid, Refused):
            raise laid
        return replace(terms, opening=opening_in(laid.opening))

    async def _room_of(self, challenge: pb.Challenge) -> Room:
        await self._claims.finish_opening(challenge.room_id)
        return await self._rooms.visit(GetRoomRequest(room_id=challenge.room_id))

    async def _load(self, challenge_id: str) -> Kept:
        if kept := await self._shelf.load(challenge_id):
            return kept
        raise _no_such_challenge()

    async def _is_online(self, player_id: str) -> bool:
        return bool(await self._online.among([player_id]))

    async def _tell_taker(self, challenge: pb.Challenge) -> None:
        if challenge.taker_id:
            challenged = news.Challenged(challenge_id=challenge.id)
            await self._tell(challenge.taker_id, news.Notice(challenged=challenged))

    async def _tell_of_end(self, challenge: pb.Challenge) -> None:
        ended = news.Notice(challenge_ended=news.ChallengeEnded(challenge_id=challenge.id))
        for player_id in filter(None, (challenge.maker_id, challenge.taker_id)):
            await self._tell(player_id, ended)

    async def _tell(self, player_id: str, notice: news.Notice) -> None:
        await self._bus.publish(notice_subject(player_id), notice.SerializeToString())


def _no_such_challenge() -> Refused:
    reason = "There is no such challenge. It may have expired."
    return Refused(Grounds.NOT_FOUND, "no_such_challenge", reason)


def _not_yours(reason: str) -> Refused:
    return Refused(Grounds.FORBIDDEN, "not_your_challenge", reason)
