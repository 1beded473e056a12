import { KeyRound, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, type Result, usePaged } from "../../api/index.js";
import { useTerms } from "../../conversation/terms.js";
import { formatTime } from "../../format.js";
import {
  Card,
  Code,
  Dialog,
  DialogButton,
  Empty,
  Field,
  FormDialog,
  Loaded,
  Select,
  Table,
  type Values,
} from "../../kit/index.js";
import { useSettingsStrings } from "./strings.js";

type Key = Result<"GET /api/v1/keys">["keys"][number];

function useRoles(): Record<Key["role"], string> {
  return { ...useSettingsStrings().roles, customer: useTerms().customer };
}

export function Keys(): ReactNode {
  const t = useSettingsStrings();
  const roles = useRoles();
  const query = usePaged("GET /api/v1/keys", {});
  const [secret, setSecret] = useState<string>();
  const add = (
    <DialogButton icon={Plus} label={t.addKey}>
      {(close) => <NewKey onCreated={setSecret} onClose={close} />}
    </DialogButton>
  );
  return (
    <Card title={t.keys} hint={t.keysHint} actions={add}>
      <Loaded query={query}>
        {({ keys }) => (
          <Table
            label={t.keys}
            rows={keys}
            rowKey={({ id }) => id}
            paging={query.paging}
            empty={<Empty icon={KeyRound} title={t.noKeys} />}
            columns={[
              { title: t.name, cell: ({ name }) => name },
              { title: t.role, cell: ({ role }) => roles[role] },
              { title: t.key, minor: true, cell: ({ hint }) => <code>…{hint}</code> },
              { title: t.created, minor: true, cell: ({ createdAt }) => formatTime(createdAt) },
            ]}
            actions={(key) => <Revoke id={key.id} name={key.name} />}
          />
        )}
      </Loaded>
      {secret && (
        <Dialog title={t.key} onClose={() => setSecret(undefined)}>
          <p>{t.keyHint}</p>
          <Code text={secret} />
        </Dialog>
      )}
    </Card>
  );
}

function NewKey({
  onCreated,
  onClose,
}: {
  onCreated(secret: string): void;
  onClose(): void;
}): ReactNode {
  const t = useSettingsStrings();
  const roles = useRoles();
  const [role, setRole] = useState<Key["role"]>("operator");
  async function create(value: Values): Promise<void> {
    const body = { role, name: value("name"), customer: value("customer") || undefined };
    onCreated((await api("POST /api/v1/keys", { body })).key);
  }
  return (
    <FormDialog title={t.addKey} submit={t.save} onSubmit={create} onClose={onClose}>
      <Field label={t.name} name="name" autoComplete="off" required />
      <Select
        label={t.role}
        options={roles}
        value={role}
        onChange={(event) => setRole(event.target.value as Key["role"])}
      />
      {role === "customer" && <Field label={t.keyCustomer} name="customer" required />}
    </FormDialog>
  );
}

function Revoke({ id, name }: Pick<Key, "id" | "name">): ReactNode {
  const t = useSettingsStrings();
  return (
    <DialogButton kind="quiet" label={t.revoke}>
      {(close) => (
        <FormDialog
          title={t.revokeTitle(name)}
          submit={t.revoke}
          danger
          onClose={close}
          onSubmit={() => api("DELETE /api/v1/keys/{id}", { params: { id } })}
        >
          <p>{t.revokeHint}</p>
        </FormDialog>
      )}
    </DialogButton>
  );
}
