import { queryOptions, useQuery } from "@tanstack/react-query";
import * as v from "valibot";
import { same } from "../../core/edits/edit.ts";
import { SETTING, type Setting, type SettingId, settingKey } from "../../storage/settings.ts";
import { queryClient } from "./queries.ts";
import { announce, onAnnounced } from "./tabs.ts";
import { worker } from "./worker.ts";

export type SettingOf<Kind> = Extract<Setting, { kind: Kind }>;

/** Where storage is forbidden, settings last as long as the tab. */
const settingsQuery = queryOptions({
  queryKey: ["settings"],
  queryFn: ({ queryKey }): Promise<readonly Setting[]> =>
    worker.settings().catch(() => queryClient.getQueryData<Setting[]>(queryKey) ?? []),
  structuralSharing: true,
  gcTime: Infinity,
});

const ofKind = <Kind extends Setting["kind"]>(kind: Kind, all: readonly Setting[] = []) =>
  all.filter((setting): setting is SettingOf<Kind> => setting.kind === kind);

export const useSettings = <Kind extends Setting["kind"]>(kind: Kind) => ofKind(kind, useQuery(settingsQuery).data);

export const settingsOf = <Kind extends Setting["kind"]>(kind: Kind) =>
  ofKind(kind, queryClient.getQueryData(settingsQuery.queryKey));

async function change(id: SettingId, replacement: readonly Setting[], store: () => Promise<void>): Promise<void> {
  const isOther = (setting: Setting) => !same(settingKey(setting), settingKey(id));
  queryClient.setQueryData(settingsQuery.queryKey, (all = []) => [...all.filter(isOther), ...replacement]);
  await store();
  announce("settings");
}

export const putSetting = (setting: Setting) => change(setting, [setting], () => worker.putSetting(setting));
export const deleteSetting = (id: SettingId) => change(id, [], () => worker.deleteSetting(id));

const FIRST_FILTERS = v.object({ kept: v.array(v.object({ name: v.string(), filter: v.unknown() })) });

/** Version 1 kept these in local storage, under these keys. */
const FIRST_VERSION: Record<string, (state: unknown) => unknown[]> = {
  "darega.filters": (state) =>
    v.parse(FIRST_FILTERS, state).kept.map(({ name, filter }) => ({ kind: "filter", name, value: filter })),
  "darega.experiments": (state) =>
    Object.entries(v.parse(v.record(v.string(), v.unknown()), state)).map(([key, value]) => {
      const [name, corpus] = key.split(" ");
      return { kind: "experiment", name, corpus, value };
    }),
};

async function migrate(key: string): Promise<void> {
  const stored = localStorage.getItem(key);
  if (stored === null) return;
  await worker.addSettings(FIRST_VERSION[key](JSON.parse(stored).state).filter((each) => v.is(SETTING, each)));
  localStorage.removeItem(key);
  announce("settings");
}

export function followSettings(): void {
  onAnnounced("settings", () => queryClient.invalidateQueries(settingsQuery));
  // What cannot be moved now stays where it is, for the next visit.
  for (const key of Object.keys(FIRST_VERSION)) migrate(key).catch(() => {});
}
