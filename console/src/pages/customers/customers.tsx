import "./customers.css";
import { Users } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { usePaged } from "../../api/index.js";
import { customerLink } from "../../conversation/links.js";
import { useCustomerLabel, useTerms } from "../../conversation/terms.js";
import {
  Card,
  Code,
  Dialog,
  Empty,
  Loaded,
  Page,
  SearchBox,
  Table,
  useParam,
} from "../../kit/index.js";
import { CustomerPage } from "./customer.js";
import { useCustomerStrings } from "./strings.js";

export function CustomersPage(): ReactNode {
  const t = useCustomerStrings();
  const [id, open] = useParam("id");
  const [receipt, setReceipt] = useState<object>();
  function onErased(given: object): void {
    setReceipt(given);
    open("");
  }
  return (
    <>
      {id ? <CustomerPage key={id} customer={id} onErased={onErased} /> : <CustomerList />}
      {receipt && (
        <Dialog title={t.erased} onClose={() => setReceipt(undefined)}>
          <p>{t.receipt}</p>
          <Code text={JSON.stringify(receipt, null, 2)} />
        </Dialog>
      )}
    </>
  );
}

function CustomerList(): ReactNode {
  const t = useCustomerStrings();
  const terms = useTerms();
  const labelOf = useCustomerLabel();
  const [q, search] = useState("");
  const query = usePaged("GET /api/v1/customers", { query: { q } });
  return (
    <Page title={t.title} hint={t.hint}>
      <Card>
        <SearchBox label={t.find} value={q} onSearch={search} />
        <Loaded query={query}>
          {({ customers }) => (
            <Table
              label={t.title}
              rows={customers}
              rowKey={({ id }) => id}
              paging={query.paging}
              empty={
                q ? (
                  <Empty icon={Users} title={t.noMatch} />
                ) : (
                  <Empty icon={Users} title={t.emptyTitle} hint={t.emptyHint} />
                )
              }
              columns={[
                {
                  title: terms.customer,
                  cell: ({ externalId, profile }) => (
                    <Link className="link" href={customerLink(externalId)}>
                      {profile.name ?? labelOf(externalId)}
                    </Link>
                  ),
                },
                { title: t.fields.email, cell: ({ profile }) => profile.email ?? "–" },
                { title: t.fields.phone, minor: true, cell: ({ profile }) => profile.phone ?? "–" },
                {
                  title: t.id,
                  minor: true,
                  cell: ({ externalId }) => <code className="muted">{externalId}</code>,
                },
              ]}
            />
          )}
        </Loaded>
      </Card>
    </Page>
  );
}
