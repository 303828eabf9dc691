/** How Odysseus and his crew move. */

import { once } from "../craft/once";
import type { HeroState } from "../types";
import type { Playback } from "./clip-player";
import { type Gait, legs, wave } from "./gait";
import { HERO } from "./physiques";
import { keyed, Poser, type Stance } from "./posing";

const WALK: Gait = { stride: 1.3, contact: 0.48, track: 0.09, lift: 0.1, trail: 0.05 };
const RUN: Gait = { stride: 1.95, contact: 0.3, track: 0.08, lift: 0.22, trail: 0.07 };

const READY: Stance = {
  shift: [0, -0.025, 0],
  pelvis: [0, -0.1, 0],
  torso: [-0.03, 0.06, 0],
  head: [-0.1, 0, 0],
  tumble: [0, 0, 0],
  leftFoot: [0.14, 0, 0.06],
  rightFoot: [-0.15, 0, -0.06],
  leftAnkle: [0, 0.15, 0],
  rightAnkle: [0, -0.35, 0],
  leftHand: [0.07, -0.26, 0.2],
  rightHand: [-0.11, -0.39, 0.07],
  leftElbow: [0.9, 0, -1],
  rightElbow: [-0.5, 0, -1],
  club: [0, 0, 0],
  face: [0, 0, 0],
  cape: [0.06, 0, 0],
};

function idle(cycle: number): Stance {
  const breath = wave(cycle, 2);
  const glance = Math.tanh(2.5 * wave(cycle, 1, 0.25) ** 3);
  return {
    ...READY,
    shift: [0.014 * wave(cycle), -0.028 + 0.007 * breath, 0],
    torso: [-0.03 - 0.025 * breath, 0.06 + 0.1 * glance, 0.025 * wave(cycle)],
    head: [-0.1, 0.42 * glance, 0],
    cape: [0.1 + 0.04 * wave(cycle, 2, 0.1), 0.08 * wave(cycle, 3), 0.04 * wave(cycle, 2)],
  };
}

function walk(cycle: number): Stance {
  const swing = wave(cycle);
  return {
    ...READY,
    ...legs(WALK, cycle),
    shift: [0.012 * wave(cycle, 1, 0.25), -0.05 + 0.022 * wave(cycle, 2, 0.27), 0],
    pelvis: [0.04, -0.16 * swing, 0],
    torso: [0.06, 0.3 * swing, 0],
    head: [-0.16, -0.12 * swing, 0],
    leftHand: [0.09, -0.27, 0.15 - 0.07 * swing],
    rightHand: [-0.09, -0.35 + 0.05 * swing, 0.05 + 0.19 * swing],
    cape: [0.26 + 0.05 * wave(cycle, 2), 0.15 + 0.14 * wave(cycle, 2, 0.15), 0.08 * swing],
  };
}

function run(cycle: number): Stance {
  const swing = wave(cycle, 1, -0.08);
  return {
    ...READY,
    ...legs(RUN, cycle),
    shift: [0, -0.055 + 0.035 * wave(cycle, 2, 0.4), 0.03],
    pelvis: [0.24, -0.2 * swing, 0],
    torso: [0.22, 0.46 * swing, 0],
    head: [-0.38, -0.22 * swing, 0],
    leftHand: [0.08, -0.22, 0.14 - 0.13 * swing],
    rightHand: [-0.07, -0.22 + 0.08 * swing, 0.04 + 0.23 * swing],
    cape: [0.45 + 0.1 * wave(cycle, 2), 0.25 + 0.28 * wave(cycle, 2, 0.15), 0.12 * swing],
  };
}

function carry(cycle: number): Stance {
  const running = run(cycle);
  return {
    ...running,
    pelvis: [0.12, running.pelvis[1], 0],
    torso: [0.08, -running.pelvis[1], -0.14],
    head: [-0.2, 0, -0.12],
    rightHand: [-0.19, 0.25, 0.15],
    rightElbow: [-1, -0.6, 0.3],
  };
}

const LEAP: Stance = {
  ...READY,
  shift: [0, -0.16, 0],
  pelvis: [0.4, 0, 0],
  torso: [0.4, 0, 0],
  leftFoot: [0.1, 0, 0.1],
  rightFoot: [-0.1, 0.05, -0.35],
  rightAnkle: [0.8, 0, 0],
  leftHand: [0, -0.1, 0.33],
  rightHand: [0, -0.1, 0.38],
  cape: [0.4, 0.3, 0],
};

const tucked = (pitch: number, height: number): Stance => ({
  ...LEAP,
  shift: [0, height, 0],
  tumble: [pitch, 0, 0],
  torso: [1.1, 0, 0],
  head: [0.5, 0, 0],
  leftFoot: [0.1, 0.33 + height, 0.12],
  rightFoot: [-0.1, 0.33 + height, 0.08],
  leftAnkle: [0.6, 0, 0],
  leftHand: [0.05, -0.28, -0.03],
  rightHand: [-0.03, -0.3, -0.03],
  leftElbow: [1, 0.3, -0.3],
  rightElbow: [-1, 0.3, -0.3],
  cape: [-0.15, -0.3, 0],
});

const steady = (share: number) => share;

const dodge = keyed(
  [0, LEAP],
  [0.25, tucked(0.9, 0.2), steady],
  [0.5, tucked(2.9, 0.02), steady],
  [0.78, tucked(5.2, -0.26), steady],
  [1, { ...LEAP, shift: [0, -0.2, 0], tumble: [2 * Math.PI, 0, 0] }, steady],
);

const STRUCK: Stance = {
  ...READY,
  shift: [0, 0.06, -0.06],
  pelvis: [-0.3, 0, 0],
  torso: [-0.45, 0.25, 0],
  head: [-0.3, 0, 0.15],
  leftFoot: [0.15, 0.24, 0.3],
  rightFoot: [-0.15, 0.12, 0.08],
  leftAnkle: [-0.5, 0.2, 0],
  leftHand: [0.22, 0.08, 0.26],
  rightHand: [-0.32, 0.14, 0.18],
  leftElbow: [0.6, -1, -0.4],
  rightElbow: [-0.6, -1, -0.4],
  cape: [0.75, -0.4, 0],
};

const BRACED: Stance = {
  ...READY,
  shift: [0, -0.16, -0.05],
  torso: [0.5, -0.2, 0],
  rightFoot: [-0.17, 0, -0.22],
  leftHand: [-0.06, -0.05, 0.26],
};

const hurt = keyed([0, READY], [0.22, STRUCK], [0.7, BRACED], [1, READY]);

/** Down on one knee behind his shield, and shaking. */
function cower(cycle: number): Stance {
  return {
    ...READY,
    shift: [0.006 * wave(cycle, 3), -0.33, -0.06],
    pelvis: [0.2, -0.3, 0],
    torso: [0.45, -0.45, 0.02 * wave(cycle, 4)],
    head: [-0.2, 0.2, 0],
    leftFoot: [0.13, 0, 0.2],
    rightFoot: [-0.15, 0, -0.33],
    rightAnkle: [0.9, -0.2, 0],
    leftHand: [-0.1, 0.22, 0.33],
    leftElbow: [1, -0.1, 0.7],
    rightHand: [0.02, 0.12, 0.22],
    rightElbow: [-1, -1, 0],
    cape: [-0.12, -0.5, 0],
  };
}

const SPRAWLED: Stance = {
  ...READY,
  shift: [0, -0.56, -0.25],
  tumble: [-1.52, 0, 0],
  pelvis: [0, 0, 0],
  torso: [0.08, 0, 0.1],
  head: [0.1, 1.15, 0],
  leftFoot: [0.2, -0.4, -0.3],
  rightFoot: [-0.22, -0.55, -0.34],
  leftAnkle: [0.5, 0.5, 0],
  rightAnkle: [0.3, -0.6, 0],
  leftHand: [0.34, -0.16, -0.03],
  rightHand: [-0.32, 0.2, -0.1],
  leftElbow: [0.5, 1, 0],
  rightElbow: [-0.5, -1, -0.2],
  cape: [-0.2, 0.05, 0],
};

const fallen = keyed(
  [0, READY],
  [0.22, STRUCK],
  [0.6, SPRAWLED, (share) => share * share],
  [0.76, { ...SPRAWLED, shift: [0, -0.49, -0.27], tumble: [-1.66, 0, 0], head: [0.5, 0.4, 0] }],
  [1, SPRAWLED],
);

function cheer(cycle: number): Stance {
  const spring = wave(cycle, 1, 0.5);
  const air = 0.2 * Math.max(0, spring);
  return {
    ...READY,
    shift: [0, air - 0.02 + 0.1 * Math.min(0, spring), 0],
    torso: [-0.05 - 0.15 * spring, 0, -0.06],
    head: [-0.3, 0, 0],
    leftFoot: [0.14, air * 1.2, 0.02],
    rightFoot: [-0.14, air * 1.4, -0.02],
    leftAnkle: [air * 3, 0.15, 0],
    rightAnkle: [air * 3, -0.2, 0],
    leftHand: [0.26, 0.14 + 0.1 * spring, 0.12],
    rightHand: [-0.17, 0.29 + 0.1 * spring, 0.07],
    leftElbow: [1, -1, -0.3],
    rightElbow: [-1, -0.5, 0.3],
    cape: [0.35 + 0.15 * wave(cycle, 1, 0.8), 0.3 * wave(cycle, 1, 0.95), 0],
  };
}

export const heroPlaybacks = once((): Record<HeroState, Playback> => {
  const poser = new Poser(HERO);
  return {
    idle: { by: "time", ...poser.lazyClip("Idle", 5, 24, idle) },
    walk: { by: "distance", stride: WALK.stride, ...poser.lazyClip("Walk", 0.55, 32, walk) },
    run: { by: "distance", stride: RUN.stride, ...poser.lazyClip("Run", 0.47, 40, run) },
    carry: { by: "distance", stride: RUN.stride, ...poser.lazyClip("Carry", 0.47, 40, carry) },
    cower: { by: "time", ...poser.lazyClip("Cower", 0.5, 16, cower) },
    dodge: { by: "phase", ...poser.lazyClip("Roll", 0.34, 16, dodge) },
    hurt: { by: "phase", ...poser.lazyClip("Hurt", 0.4, 12, hurt) },
    fallen: { by: "phase", ...poser.lazyClip("Fall", 0.8, 20, fallen) },
    cheer: { by: "time", ...poser.lazyClip("Cheer", 0.8, 16, cheer) },
  };
});
