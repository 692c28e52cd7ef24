import { type Model, needsEncoder, readModel } from "../../core/analysis/model/model.ts";
import type { Encoder } from "../../core/encoder/encoder.ts";
import type { ModelId, ReadFile, Resources } from "../../core/resources.ts";
import { fileNameOf } from "../download.ts";
import { Recent } from "../recent.ts";

export interface LoadedModel {
  readonly resources: Resources;
  readonly model: Model;
}

/** The models that one analysis worker has loaded, and the dictionary, counts and encoder that they share. */
export class Models {
  private readonly shared = new Recent<Promise<Resources>>(1);
  private readonly encoder = new Recent<Promise<Encoder>>(1);
  private readonly loaded = new Map<ModelId, LoadedModel>();

  constructor(
    private readonly read: ReadFile,
    private readonly loadResources: (read: ReadFile) => Promise<Resources>,
    private readonly openEncoder: () => Promise<Encoder>,
  ) {}

  resources(): Promise<Resources> {
    return this.shared.load("resources", () => this.loadResources(this.read));
  }

  /** Every model is loaded here. A shipped one is downloaded, and a stored one's bytes come from the session. */
  async load(id: ModelId, stored?: Uint8Array): Promise<void> {
    const file = fileNameOf(id);
    const reading = async () => {
      const model = readModel(file, stored ?? (await this.read(file)));
      return needsEncoder(model) ? { ...model, encoder: await this.encoder.load("encoder", this.openEncoder) } : model;
    };
    const [resources, model] = await Promise.all([this.resources(), reading()]);
    this.loaded.set(id, { resources, model });
  }

  unload(id: ModelId): void {
    this.loaded.delete(id);
  }

  get(id: ModelId): LoadedModel {
    const loaded = this.loaded.get(id);
    if (!loaded) throw new RangeError(`The worker has not loaded the model ${id}.`);
    return loaded;
  }
}
