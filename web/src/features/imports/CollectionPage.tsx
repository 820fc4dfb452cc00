import "./imports.css";

import { useCallback, useState } from "preact/hooks";
import { useLocation } from "preact-iso";

import { collections } from "../../api/collections";
import { explain } from "../../api/http";
import { me } from "../../api/session";
import { useAnswer } from "../../api/useAnswer";
import { leftOutOf } from "../../shared/imports/facts";
import { toPageEntry } from "../../shared/ui/back";
import { Button } from "../../shared/ui/Button";
import { ConfirmButton } from "../../shared/ui/Confirm";
import { Dialog } from "../../shared/ui/Dialog";
import { Form, TextField } from "../../shared/ui/Form";
import { Icon } from "../../shared/ui/Icon";
import { announce, toast } from "../../shared/ui/Messages";
import { Page, PendingPage } from "../../shared/ui/Page";
import { pageText } from "../../text/pages";
import { Finder } from "./Finder";

const words = pageText.collections;

export function CollectionPage({ id }: { id: string }) {
  return <Collection key={`${me.value?.id} ${id}`} id={id} />;
}

function Collection({ id }: { id: string }) {
  const { route } = useLocation();
  const asked = useAnswer(useCallback(() => collections.get(id), [id]));
  const [renaming, setRenaming] = useState(false);
  const collection = asked.answer;
  if (!collection) return <PendingPage asked={asked} missing={words.missing} />;

  const rename = async (typed: (field: string) => string) => {
    await collections.rename(id, typed("name"));
    setRenaming(false);
    announce(words.renamed);
    asked.reload();
  };
  const remove = async () => {
    try {
      await collections.delete(id);
      toast(words.deleted);
      await toPageEntry();
      route("/imports", true);
    } catch (error) {
      toast(explain(error), "problem");
    }
  };
  const leftOut = leftOutOf([collection]);
  return (
    <Page title={collection.name} lead={words.facts(collection)} narrow>
      <div class="collection-bar">
        <a class="button quiet" href="/imports">
          <Icon name="previous" />
          {words.all}
        </a>
        <div class="button-row">
          <Button onPress={() => setRenaming(true)}>{words.rename}</Button>
          <ConfirmButton question={words.deleting(collection.games)} onPress={remove}>
            {words.delete}
          </ConfirmButton>
        </div>
      </div>
      {leftOut && <small>{leftOut}</small>}
      <Finder id={id} />
      {renaming && (
        <Dialog title={words.renameTitle} onClose={() => setRenaming(false)}>
          <Form submit={words.save} blame={{ malformed: "name" }} onSubmit={rename}>
            <TextField
              name="name"
              label={words.name}
              initial={collection.name}
              longest={100}
              autocomplete="off"
            />
          </Form>
        </Dialog>
      )}
    </Page>
  );
}
