/** Runs in the page around the game's frame, so that a move is one call of the driver. */

const SAVE = "make-games:save:game";
const PATIENCE_MS = 600_000;

export function prepareHost({ nanWord }) {
  const { connection, notices, saved } = window;
  const frame = document.querySelector("iframe");
  const { port1, port2 } = new MessageChannel();
  frame.contentWindow.postMessage("hands", "*", [port2]);
  // Play runs far ahead of real time, by which the host would take it for a flood of messages.
  let now = performance.now();
  performance.now = () => (now += 1000);

  const request = (method, params) => connection.request(method, params, PATIENCE_MS);
  const inFrame = (gesture) =>
    new Promise((resolve, reject) => {
      port1.onmessage = ({ data }) => (data.error ? reject(data.error) : resolve(data.result));
      port1.postMessage(gesture);
    });
  const byHost = {
    pause: () => connection.pause(),
    resume: () => connection.resume(),
    language: ({ language }) => connection.setLanguage(language),
    mute: ({ muted }) => connection.mute(muted),
    resize({ width, height }) {
      Object.assign(frame.style, { width: `${width}px`, height: `${height}px` });
      frame.getBoundingClientRect();
      return inFrame({ do: "resize", width, height });
    },
  };

  async function look() {
    const { commands = [], picture } = await request("qa.peek");
    const { html, ...seen } = await inFrame({ do: "look" });
    const drawings = [{ strings: picture?.strings ?? [] }, ...(picture?.sprites ?? [])];
    const numbers = [commands, ...drawings.slice(1).map((sprite) => floatsOf(sprite.numbers))];
    const texts = [...drawings.flatMap((one) => one.strings), html.replace(/"data:[^"]*"/g, "")];
    const pattern = new RegExp(`.{0,40}${nanWord}.{0,20}`);
    const hasWord = (text) => nanWord && /nan/i.test(text) && pattern.test(text);
    return {
      ...seen,
      nanInCanvas: numbers.some((list) => list.includes(Number.NaN)),
      nanInText: texts.find(hasWord)?.match(pattern)[0],
      save: saved.get(SAVE),
    };
  }

  const calls = {
    async replay({ recording, save, width, height }) {
      connection.resume();
      await inFrame({ do: "letGo" });
      await request("qa.step", { count: 0 });
      await byHost.resize({ width, height });
      // Whatever the last play asked of its host has been answered by the time this returns.
      await request("qa.peek");
      saved.clear();
      if (save !== null) saved.set(SAVE, save);
      notices.length = 0;
      await request("qa.replay", recording);
      return look();
    },
    // Any of these calls may never return, so what the game is about to hear is noted first.
    async move({ gesture, count }, heard) {
      if (gesture?.do === "resize") {
        // The page hands a new size to the game at once, so no step returns it.
        heard.push(["resize", gesture.width, gesture.height]);
        heard[0] = ["resize", ...(await byHost.resize(gesture))];
      } else if (gesture) await (byHost[gesture.do] ?? inFrame)(gesture);
      const before = heard.length;
      const waiting = (await request("qa.peek")).events;
      heard.push(...waiting, ["step", count]);
      const { events } = await request("qa.step", { count });
      heard.splice(before, waiting.length, ...events);
      return look();
    },
  };

  window.explore = async (name, options, patience) => {
    const heard = [];
    const answer = await new Promise((resolve) => {
      const timer = setTimeout(resolve, patience, { isHung: true });
      calls[name](JSON.parse(options), heard)
        .then(resolve, (error) => resolve({ refusal: error.message ?? error }))
        .finally(() => clearTimeout(timer));
    });
    const kept = notices.filter(({ stream, state }) => stream === "error" || state === "error");
    notices.splice(0, notices.length, ...kept);
    return JSON.stringify({ ...answer, heard, hasErrors: kept.length > 0 });
  };
}

function floatsOf(base64) {
  return new Float32Array(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)).buffer);
}
