"""Hears what reaches the audio device, with an analyser."""

import io
import wave

import numpy as np
import pytest
from selenium.common.exceptions import TimeoutException
from selenium.webdriver import ActionChains
from selenium.webdriver.support.wait import WebDriverWait

PITCHES = (300, 500, 700, 900, 988, 1200, 1500, 2000)
LISTEN = """
window.contexts = []; window.decoded = []; window.peak = 0;
const { connect } = AudioNode.prototype;
AudioNode.prototype.connect = function (to) {
  if (to === this.context.destination && this.context instanceof AudioContext) {
    contexts.push(this.context);
    connect.call(this, window.analyser = new AnalyserNode(this.context, { fftSize: 8192 }));
    // This sees every sample, where the analyser sees only the latest.
    const meter = window.meter = this.context.createScriptProcessor(4096, 1, 1);
    meter.onaudioprocess = ({ inputBuffer }) => {
      peak = Math.max(peak, ...inputBuffer.getChannelData(0).map(Math.abs));
    };
    connect.call(connect.call(this, meter), to);
  }
  return connect.call(this, to);
};
const { decodeAudioData } = BaseAudioContext.prototype;
BaseAudioContext.prototype.decodeAudioData = async function (bytes) {
  const buffer = await decodeAudioData.call(this, bytes);
  decoded.push(Math.round(buffer.duration));
  return buffer;
};
window.levels = (pitches) => {
  const samples = new Float32Array(8192);
  window.analyser?.getFloatTimeDomainData(samples);
  return pitches.map((hertz) => {
    const turn = (2 * Math.PI * hertz) / (contexts[0]?.sampleRate ?? 1);
    const part = (wave) => samples.reduce((sum, sample, at) =>
      sum + sample * wave(turn * at) * Math.sin((Math.PI * at) / 8192) ** 2, 0);
    return Math.hypot(part(Math.sin), part(Math.cos)) / 2048;
  });
};"""


def sine(hertz, seconds):
    samples = 0.2 * np.sin(2 * np.pi * hertz * (np.arange(seconds * 8000) % 80) / 8000)
    with wave.open(file := io.BytesIO(), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes((samples * 32767).astype("<i2").tobytes())
    return file.getvalue()


class Listener:
    def __init__(self, embedding, file):
        self.game = embedding
        embedding.open(file)
        self.run(LISTEN)

    def run(self, script):
        with self.game.inside() as frame:
            return frame.execute_script(script)

    def click(self):
        frame = self.game.driver.find_element("tag name", "iframe")
        ActionChains(self.game.driver, 0).click(frame).perform()

    def press(self, key):
        ActionChains(self.game.driver).send_keys(key).perform()

    def until(self, condition):
        """Waits for `condition(amplitudes by pitch)`, and returns those."""
        levels = {}

        def holds(_):
            levels.update(zip(PITCHES, self.run(f"return levels({list(PITCHES)})"), strict=True))
            return condition(levels)

        try:
            WebDriverWait(self.game.driver, 30, 0.02).until(holds)
        except TimeoutException:
            pytest.fail(f"The last levels were {levels}")
        return levels

    def hears(self, *pitches):
        return self.until(lambda levels: {p for p in PITCHES if levels[p] > 0.01} == set(pitches))
