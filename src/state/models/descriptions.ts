import { useQuery } from "@tanstack/react-query";
import type { ModelId } from "../../core/resources.ts";
import { worker } from "../app/worker.ts";
import type { Corpus } from "../corpora/corpora.ts";

export type Description = Awaited<ReturnType<typeof worker.describeModel>>;

export const useDescription = (id: ModelId) =>
  useQuery({ queryKey: ["description", id], queryFn: () => worker.describeModel(id), gcTime: Infinity });

export const useSize = ({ serial, revision }: Corpus) =>
  useQuery({ queryKey: ["size", serial, revision], queryFn: () => worker.sizeOf(serial) }).data;
