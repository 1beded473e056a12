import { Compass, LogOut } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { api } from "../api/index.js";
import { language } from "../i18n.js";
import { Empty, IconButton } from "../kit/index.js";
import { pages } from "../pages/index.js";
import { KnowledgeEditor } from "../pages/knowledge/editor/editor.js";
import { Home } from "../pages/start/entrances.js";
import { START_PATH } from "../pages/start/progress.js";
import { StartPage } from "../pages/start/start.js";
import { Appearance, Wordmark } from "./appearance.js";
import { Banners } from "./banners.js";
import { FailureToast } from "./failure-toast.js";
import { useSession } from "./session.js";
import { useShellStrings } from "./strings.js";

async function signOut(): Promise<void> {
  await api("DELETE /api/v1/session");
  location.assign("/");
}

export function Layout(): ReactNode {
  const t = useShellStrings();
  const chosenLanguage = language.use();
  const { name } = useSession();
  const [path] = useLocation();
  const current = pages.find((page) => `${path}/`.startsWith(`${page.path}/`));
  if (path === "/") return <Home />;
  const View = path === START_PATH ? StartPage : current?.view;
  return (
    <div className="shell">
      <header className="shell-brand">
        <a className="skip button primary" href="#content">
          {t.skip}
        </a>
        <Wordmark />
      </header>
      <nav className="shell-pages" aria-label={t.pages}>
        {pages.map((page) => (
          <Link
            key={page.path}
            href={page.path}
            aria-current={page === current ? "page" : undefined}
          >
            <page.icon aria-hidden />
            <span className="page-name">{page.title[chosenLanguage]}</span>
            {page.badge && <page.badge />}
          </Link>
        ))}
      </nav>
      <footer className="shell-account">
        <span className="grow clip">{name}</span>
        <Appearance />
        <IconButton icon={LogOut} label={t.signOut} onClick={signOut} />
      </footer>
      <main id="content" tabIndex={-1}>
        <Banners />
        <FailureToast />
        {View ? <View /> : <Empty icon={Compass} title={t.notFound} />}
        <KnowledgeEditor />
      </main>
    </div>
  );
}
