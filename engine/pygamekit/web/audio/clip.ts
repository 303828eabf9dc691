/** A sound file, and its samples once they are decoded. */

/** Of the device too, so that pieces that a game queues join with no click. */
export const RATE = 44100;

let decoder: OfflineAudioContext | undefined;

export class Clip {
  readonly file: Blob;
  buffer?: AudioBuffer;
  private decoding?: Promise<void>;

  constructor(
    bytes: Uint8Array<ArrayBuffer>,
    kind: string,
    public streams: boolean,
  ) {
    // Safari goes by the type, and not by the contents.
    this.file = new Blob([bytes], { type: `audio/${kind}` });
    if (!streams) this.decoding = this.decode(bytes.slice().buffer);
  }

  /** `buffer` is there after this, unless the browser cannot decode the file. */
  decoded(): Promise<void> {
    this.decoding ??= this.file.arrayBuffer().then((bytes) => this.decode(bytes));
    return this.decoding;
  }

  private async decode(bytes: ArrayBuffer): Promise<void> {
    try {
      // Unlike the device, it needs no gesture.
      decoder ??= new OfflineAudioContext(2, 1, RATE);
      this.buffer = await decoder.decodeAudioData(bytes);
    } catch {
      console.warn(`This browser cannot play one of the game's sounds (${this.file.type}).`);
    }
  }
}
