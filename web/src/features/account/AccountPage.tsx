import "../../shared/entry/account.css";

import type { ComponentChildren, ComponentType } from "preact";
import { useState } from "preact/hooks";

import { api } from "../../api/calls";
import { explain } from "../../api/http";
import { identify, me } from "../../api/session";
import type { Me } from "../../model/types";
import { useAnswer } from "../../api/useAnswer";
import { nameOf } from "../../shared/players/people";
import { text } from "../../text";
import { pageText } from "../../text/pages";
import { PushSwitch } from "../../shared/push/PushSwitch";
import { Button } from "../../shared/ui/Button";
import { ConfirmButton } from "../../shared/ui/Confirm";
import { toast } from "../../shared/ui/Messages";
import { Page, Part, PendingPage, PendingPart } from "../../shared/ui/Page";
import { ChangePassword, type ChangeProps, DeleteAccount, MakeToken, RenewCode } from "./changes";
import { DownloadData } from "../../shared/entry/DownloadData";
import { EntryButtons, signOut } from "../../shared/entry/entry";

const words = pageText.account;

export function AccountPage() {
  const asked = useAnswer(identify);
  const player = me.value;
  if (!player) return <PendingPage asked={asked} />;
  const lead = (player.guest ? words.guestLead : words.lead)(nameOf(player));
  return (
    <Page key={player.id} title={text.site.account} lead={lead} narrow>
      {player.guest ? <Invitation /> : <Security player={player} />}
      {!player.guest && (
        <Part title={pageText.push.title}>
          <PushSwitch />
        </Part>
      )}
      <Part title={words.data}>
        <Row title={words.export} detail={words.exportDetail}>
          <DownloadData />
        </Row>
        <Row title={words.erase} detail={words.eraseDetail} grave>
          <Opener player={player} dialog={DeleteAccount} label={words.delete} />
        </Row>
      </Part>
      {!player.guest && <Tokens player={player} />}
    </Page>
  );
}

function Invitation() {
  return (
    <Part title={words.inviteTitle}>
      <p class="muted">{words.inviteDetail}</p>
      <div class="button-row">
        <EntryButtons />
      </div>
    </Part>
  );
}

function Security({ player }: { player: Me }) {
  return (
    <Part title={words.security}>
      <Row title={text.entry.password} detail={words.passwordDetail}>
        <Opener player={player} dialog={ChangePassword} label={words.changePassword} />
      </Row>
      <Row title={text.secret.code} detail={words.codeDetail}>
        <Opener player={player} dialog={RenewCode} label={words.newCode} />
      </Row>
      <Row title={words.devices} detail={words.devicesDetail}>
        <Button onPress={() => signOut(true)}>{words.signOutEverywhere}</Button>
      </Row>
    </Part>
  );
}

function Tokens({ player }: { player: Me }) {
  const asked = useAnswer(api.tokens);
  const revoke = (id: string) =>
    api.revokeToken(id).then(asked.reload, (error: unknown) => toast(explain(error), "problem"));
  return (
    <Part title={text.site.bots}>
      <Row title={words.tokens} detail={words.tokensDetail}>
        <Opener player={player} dialog={MakeToken} label={words.newToken} onClosed={asked.reload} />
      </Row>
      {player.bot && !asked.answer && <PendingPart asked={asked} />}
      {asked.answer?.tokens.map(
        ({ id, label, created_at }) =>
          label !== null && (
            <Row key={id} title={label} detail={words.tokenMade(created_at)} grave>
              <ConfirmButton
                question={{
                  title: words.revokeTitle(label),
                  detail: words.revokeDetail,
                  yes: words.revoke,
                }}
                onPress={() => revoke(id)}
              >
                {words.revoke}
              </ConfirmButton>
            </Row>
          ),
      )}
    </Part>
  );
}

function Row(props: {
  title: string;
  detail: string;
  grave?: boolean;
  children: ComponentChildren;
}) {
  return (
    <div class="account-row" data-grave={props.grave}>
      <p>
        <bdi>{props.title}</bdi> <small>{props.detail}</small>
      </p>
      {props.children}
    </div>
  );
}

interface OpenerProps {
  player: Me;
  dialog: ComponentType<ChangeProps>;
  label: string;
  onClosed?: () => void;
}

function Opener({ player, dialog: Change, label, onClosed }: OpenerProps) {
  const [open, setOpen] = useState(false);
  const close = () => {
    setOpen(false);
    onClosed?.();
  };
  return (
    <>
      <Button onPress={() => setOpen(true)}>{label}</Button>
      {open && <Change player={player} onClose={close} />}
    </>
  );
}
