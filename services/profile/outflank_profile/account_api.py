"""The account service: gRPC in, gRPC out."""

from outflank.profile.v1 import account_pb2 as pb
from outflank.profile.v1.account_pb2_grpc import AccountServiceServicer
from outflank.profile.v1.record_pb2 import Credential, PlayerRecord
from outflank_contracts import ids, names
from outflank_profile import accounts, credentials, passwords, repeats, standing
from outflank_profile.gatekeeper import Gatekeeper
from outflank_profile.moderation import conduct
from outflank_profile.records import Change, Records
from outflank_profile.store import Stores
from outflank_profile.upkeep import Upkeep
from outflank_runtime.rpc.calls import Context


class AccountApi(AccountServiceServicer):
    def __init__(self, stores: Stores, records: Records, gate: Gatekeeper, upkeep: Upkeep) -> None:
        self._stores = stores
        self._records = records
        self._gate = gate
        self._upkeep = upkeep

    async def CreateGuest(
        self, request: pb.CreateGuestRequest, context: Context
    ) -> pb.CreateGuestResponse:
        await self._gate.admit_guest(request.address)
        player_id = ids.new_id()
        token = credentials.new_token(player_id)
        guest = await self._records.create(player_id, _granting(token))
        await self._stores.networks.note(player_id, request.address)
        return pb.CreateGuestResponse(player=standing.public(guest), token=token)

    async def Authenticate(
        self, request: pb.AuthenticateRequest, context: Context
    ) -> pb.AuthenticateResponse:
        record = await self._gate.by_token(request.token, request.even_banned)
        return pb.AuthenticateResponse(player=standing.public(await self._records.seen(record)))

    async def SignUp(self, request: pb.SignUpRequest, context: Context) -> pb.SignUpResponse:
        guest = await self._gate.by_token(request.token)
        code, fingerprint = credentials.new_recovery_code(), repeats.of_sign_up(request.token)
        has_name = names.key(guest.name) == names.key(request.name)
        if has_name and await self._gate.is_repeat(guest, fingerprint, request.password):
            record = await self._change(guest, lambda it, _: accounts.set_recovery_code(it, code))
            return pb.SignUpResponse(player=standing.public(record), recovery_code=code)
        accounts.require_guest(guest)
        name = names.clean(request.name)
        await self._gate.admit_sign_up(request.address)
        hashed = await passwords.hashed(request.password)
        await self._stores.names.claim(name, guest.id)
        record = await self._change(
            guest, lambda it, _: accounts.sign_up(it, name, hashed, code), _noting(fingerprint)
        )
        await self._stores.networks.note(record.id, request.address)
        return pb.SignUpResponse(player=standing.public(record), recovery_code=code)

    async def SignIn(self, request: pb.SignInRequest, context: Context) -> pb.SignInResponse:
        record = await self._gate.by_password(request.name, request.password, request.address)
        token = credentials.new_token(record.id)
        if standing.is_banned(record):
            await self._change(record, lambda it, _: conduct.add_ended_token(it, token))
            raise conduct.turned_away(record, token)
        record = await self._change(record, _granting(token))
        await self._stores.networks.note(record.id, request.address)
        return pb.SignInResponse(player=standing.public(record), token=token)

    async def SignOut(self, request: pb.SignOutRequest, context: Context) -> pb.SignOutResponse:
        record, everywhere = await self._gate.by_token(request.token), request.everywhere
        await self._change(record, lambda it, _: accounts.sign_out(it, request.token, everywhere))
        return pb.SignOutResponse()

    async def Recover(self, request: pb.RecoverRequest, context: Context) -> pb.RecoverResponse:
        record = await self._gate.by_recovery_code(
            request.name, request.recovery_code, request.new_password, request.address
        )
        hashed = await passwords.hashed(request.new_password)
        token, code = credentials.new_token(record.id), credentials.new_recovery_code()
        record = await self._change(
            record,
            lambda it, _: accounts.recover(it, hashed, code),
            _granting(token),
            _noting(repeats.of_recovery(request.recovery_code)),
        )
        await self._gate.forgive_guesses(record, request.address)
        await self._stores.networks.note(record.id, request.address)
        return pb.RecoverResponse(player=standing.public(record), token=token, recovery_code=code)

    async def ChangePassword(
        self, request: pb.ChangePasswordRequest, context: Context
    ) -> pb.ChangePasswordResponse:
        token = request.proof.token
        record = await self._gate.by_token(token)
        fingerprint = repeats.of_new_password(token, request.proof.password)
        if not await self._gate.is_repeat(record, fingerprint, request.new_password):
            record = await self._gate.by_proof(request.proof)
        hashed = await passwords.hashed(request.new_password)
        await self._change(
            record, lambda it, _: accounts.change_password(it, hashed, token), _noting(fingerprint)
        )
        return pb.ChangePasswordResponse()

    async def RenewRecoveryCode(
        self, request: pb.RenewRecoveryCodeRequest, context: Context
    ) -> pb.RenewRecoveryCodeResponse:
        record, code = await self._gate.by_proof(request.proof), credentials.new_recovery_code()
        await self._change(record, lambda it, _: accounts.renew_recovery_code(it, code))
        return pb.RenewRecoveryCodeResponse(recovery_code=code)

    async def CreateApiToken(
        self, request: pb.CreateApiTokenRequest, context: Context
    ) -> pb.CreateApiTokenResponse:
        record = await self._gate.by_proof(request.proof)
        token = credentials.new_token(record.id)
        granting = _granting(token, request.label or "API token", request.command_id)
        record = await self._change(record, granting, lambda it, _: accounts.become_bot(it))
        return pb.CreateApiTokenResponse(token=token, info=_info(record.credentials[-1], ""))

    async def ListTokens(
        self, request: pb.ListTokensRequest, context: Context
    ) -> pb.ListTokensResponse:
        held = (await self._gate.by_token(request.token, request.even_banned)).credentials
        return pb.ListTokensResponse(tokens=[_info(each, request.token) for each in held])

    async def RevokeToken(
        self, request: pb.RevokeTokenRequest, context: Context
    ) -> pb.RevokeTokenResponse:
        def is_named(credential: Credential) -> bool:
            return credentials.public_id(credential) == request.id

        record = await self._gate.by_token(request.token)
        await self._change(record, lambda it, _: credentials.revoke(it, is_named))
        return pb.RevokeTokenResponse()

    async def DeletePlayer(
        self, request: pb.DeletePlayerRequest, context: Context
    ) -> pb.DeletePlayerResponse:
        record = await self._gate.by_token(request.proof.token, even_banned=True)
        if not standing.is_guest(record):
            record = await self._gate.by_proof(request.proof, even_banned=True)
        await self._change(record, lambda it, _: accounts.delete(it))
        return pb.DeletePlayerResponse(banned=standing.is_banned(record))

    async def _change(self, checked: PlayerRecord, *changes: Change) -> PlayerRecord:
        def change(record: PlayerRecord, now: int) -> None:
            accounts.require_unchanged(record, checked)
            for each in changes:
                each(record, now)

        record = await self._records.change(checked.id, change)
        if any(each not in record.credentials for each in checked.credentials):
            await self._upkeep.end_sessions(record)
        return record


def _granting(token: str, label: str = "", command_id: str = "") -> Change:
    return lambda record, now: credentials.add(record, token, now, label, command_id)


def _noting(fingerprint: bytes) -> Change:
    return lambda record, now: repeats.note(record, fingerprint, now)


def _info(credential: Credential, asking: str) -> pb.TokenInfo:
    return pb.TokenInfo(
        id=credentials.public_id(credential),
        label=credential.label,
        created_at=credential.created_at,
        current=credentials.is_for(credential, asking),
        push=credential.push,
    )
