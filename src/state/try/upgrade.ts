import { useQuery } from "@tanstack/react-query";
import { create } from "zustand";
import type { ModelId } from "../../core/resources.ts";
import { failureText } from "../app/failures.ts";
import { usePreferences } from "../app/preferences.ts";
import { platform } from "../app/worker.ts";
import { encoderSizeQuery, isLoaded, modelQuery, useIsLoaded } from "../models/loading.ts";
import { amend, useRoute } from "../route/navigation.ts";
import type { Route } from "../route/route.ts";

/** The model that answers first. On Try, `default` stands in until `neural` has answered. */
export const firstModelOf = ({ screen, model }: Route): ModelId =>
  screen === "try" && model === "neural" ? "default" : model;

const wantsNeural = ({ screen, model, auto, exercise }: Route) =>
  screen === "try" && exercise === undefined && (model === "neural" || (model === "default" && auto === "on"));

/** The model whose answer stays. */
export const bestModelOf = (route: Route): ModelId =>
  wantsNeural(route) && isLoaded("neural") ? "neural" : firstModelOf(route);

export function useBestModel(): ModelId {
  // Follows `neural` without starting to load it.
  useQuery({ ...modelQuery("neural"), enabled: false, notifyOnChangeProps: ["data"] });
  return useRoute((route) => bestModelOf(route));
}

/** Consent to a download holds for one visit. */
export const useConsent = create(() => ({ isGiven: false }));

export function acceptUpgrade(): void {
  rememberChoice("neural");
  amend({ auto: "on" });
}

/** Whoever chooses `default` by name is not moved to `neural` on a later visit. */
export function rememberChoice(model: ModelId): void {
  if (model !== "default" && model !== "neural") return;
  useConsent.setState({ isGiven: model === "neural" });
  usePreferences.setState({ upgrades: model === "neural" });
}

interface Circumstances {
  readonly hasConsent: boolean;
  readonly upgrades: boolean;
  readonly isMetered: boolean;
  /** Undefined if the size is not known. */
  readonly bytesToDownload?: number;
}

/** Whether Try loads `neural` now. If not, it offers to. */
export function loadsNeural(
  route: Route,
  { hasConsent, upgrades, isMetered, bytesToDownload }: Circumstances,
): boolean {
  if (!wantsNeural(route)) return false;
  if (hasConsent) return true;
  return bytesToDownload === 0 ? upgrades || route.model === "neural" : upgrades && !isMetered;
}

export type Upgrade =
  | { readonly state: "none" | "loading" }
  | { readonly state: "offered"; readonly bytes?: number }
  | { readonly state: "failed"; readonly failure: string };

/** Loads `neural` for Try when it may, once `default` can answer, and says where that stands. */
export function useUpgrade(): Upgrade {
  const route = useRoute();
  const isOpen = useIsLoaded(firstModelOf(route)) && firstModelOf(route) === "default";
  const size = useQuery({ ...encoderSizeQuery, enabled: isOpen });
  const loads = loadsNeural(route, {
    hasConsent: useConsent(({ isGiven }) => isGiven),
    upgrades: usePreferences(({ upgrades }) => upgrades),
    isMetered: platform.isMetered(),
    bytesToDownload: size.data,
  });
  const neural = useQuery({ ...modelQuery("neural"), enabled: isOpen && loads });
  if (!isOpen || bestModelOf(route) === "neural") return { state: "none" };
  if (loads) return neural.error ? { state: "failed", failure: failureText(neural.error) } : { state: "loading" };
  return size.isPending ? { state: "none" } : { state: "offered", bytes: neural.isSuccess ? 0 : size.data };
}
