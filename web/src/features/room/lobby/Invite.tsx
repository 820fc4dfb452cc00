import { Invite as Link } from "../../../shared/invite/Invite";
import { text } from "../../../text";
import { Heading } from "./Heading";

/** `urgent` while the room is waiting for someone to be invited. */
export function Invite({ urgent }: { urgent?: boolean }) {
  return (
    <Link heading={<Heading title={text.lobby.invite} />} words={text.lobby} urgent={urgent} />
  );
}
