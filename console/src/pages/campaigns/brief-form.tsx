import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { api } from "../../api/index.js";
import { Checkbox, Field, FormDialog, TextArea, type Values } from "../../kit/index.js";
import { shownBrief } from "./brief.js";
import { useChannelTitle } from "./marks.js";
import { useCampaignStrings } from "./strings.js";
import type { Campaign, Channel } from "./types.js";

type Brief = Campaign["brief"];

interface BriefFormProps {
  channels: Channel[];
  /** An earlier brief to start from. */
  from?: Brief;
  onClose(): void;
}

export function BriefForm({ channels, from, onClose }: BriefFormProps): ReactNode {
  const t = useCampaignStrings();
  const titleOf = useChannelTitle(channels);
  const [, navigate] = useLocation();
  const shown: Record<string, string> = from ? shownBrief(from) : {};
  const field = (name: keyof typeof t.keys) => ({
    name,
    label: t.keys[name],
    defaultValue: shown[name],
  });
  const choices = {
    languages: t.languages,
    channels: Object.fromEntries(channels.map(({ name }) => [name, titleOf(name)])),
    checkpoints: t.checkpoints,
  };
  const ticked: Record<keyof typeof choices, string[]> = from ?? {
    languages: ["en"],
    channels: channels.filter(({ languages }) => languages.includes("en")).map(({ name }) => name),
    checkpoints: ["plan"],
  };

  async function start(value: Values): Promise<void> {
    const list = (name: string): string[] =>
      value(name)
        .split(/[,，、]/)
        .map((each) => each.trim())
        .filter(Boolean);
    const chosen = <Option extends string>(
      name: string,
      options: Record<Option, string>,
    ): Option[] =>
      (Object.keys(options) as Option[]).filter((option) => value(`${name}.${option}`));
    const typed = {
      product: value("product"),
      audience: value("audience"),
      value: value("value"),
      offer: value("offer").trim() || undefined,
      tone: value("tone").trim() || undefined,
      forbidden: list("forbidden"),
      keywords: list("keywords"),
    };
    // What was not touched keeps the detail that a form cannot show, such as a text in two languages.
    const changed = Object.entries(typed).filter(([name]) => value(name) !== shown[name]);
    const body = {
      ...typed,
      ...from,
      ...Object.fromEntries(changed),
      launch: value("launch"),
      url: value("url"),
      languages: chosen("languages", choices.languages),
      channels: chosen("channels", choices.channels),
      checkpoints: chosen("checkpoints", choices.checkpoints),
    };
    navigate(`/campaigns?id=${(await api("POST /api/v1/campaigns", { body })).id}`);
  }

  return (
    <FormDialog wide title={t.create} submit={t.start} onSubmit={start} onClose={onClose}>
      <div className="campaign-columns">
        <Field required {...field("product")} />
        <Field required {...field("audience")} />
        <TextArea required rows={2} {...field("value")} />
        <TextArea rows={2} {...field("offer")} />
        <Field required type="date" {...field("launch")} />
        <Field required type="url" {...field("url")} />
        <Field placeholder={t.commas} {...field("forbidden")} />
        <Field placeholder={t.commas} {...field("keywords")} />
      </div>
      <Field {...field("tone")} />
      {(["languages", "channels", "checkpoints"] as const).map((group) => (
        <fieldset key={group} className="campaign-choices">
          <legend>{t.keys[group]}</legend>
          {Object.entries(choices[group]).map(([option, label]) => (
            <Checkbox
              key={option}
              label={label}
              name={`${group}.${option}`}
              defaultChecked={ticked[group].includes(option)}
            />
          ))}
        </fieldset>
      ))}
    </FormDialog>
  );
}
