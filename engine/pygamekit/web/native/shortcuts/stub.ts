import { instantiate, int, sized } from "../blits/assembler";
import { type Pointer, python } from "../runtime";

/** No object lies at this address. */
export const DECLINED = 1;

const [I32, CALL, IF, END, RETURN, SET, TEE, IS_ZERO, DIFFERS] = [
  0x7f, 0x10, 0x04, 0x0b, 0x0f, 0x21, 0x22, 0x45, 0x47,
];
const [SELF, OBJECTS, COUNT, KEYWORDS, RESULT, BOUND] = Array(6).keys();
const [QUICK, BIND, VECTORCALL, RELEASE, STUB] = Array(5).keys();
const GENERAL = [0x23, 0];

/**
 * A C method that calls `quick`, and then `general` if that declines or there are keywords.
 * It is WebAssembly since Python may be suspended at any line, but not with JavaScript under it.
 */
export function stub(quick: (...values: number[]) => Pointer, general: Pointer): unknown {
  const get = (...locals: number[]) => locals.flatMap(int.get);
  const when = (condition: number[], code: number[]) => [...condition, IF, 0x40, ...code, END];
  const tried = [...get(SELF, OBJECTS, COUNT), CALL, QUICK, TEE, RESULT];
  const body = [
    ...when(
      [...get(KEYWORDS), IS_ZERO],
      when([...tried, ...int.small(DECLINED), DIFFERS], [...get(RESULT), RETURN]),
    ),
    ...[...GENERAL, ...get(SELF), CALL, BIND, SET, BOUND],
    ...when([...get(BOUND), IS_ZERO], [...get(BOUND), RETURN]),
    ...[...get(BOUND, OBJECTS, COUNT, KEYWORDS), CALL, VECTORCALL],
    ...[...get(BOUND), CALL, RELEASE],
  ];
  const { runtime } = python;
  const imports = [
    quick,
    runtime._PyMethod_New,
    runtime._PyObject_Vectorcall,
    runtime._Py_DecRef,
    general,
  ];
  // Each function has the type of its own number, and each import is named by its digit.
  const type = (takes: number, gives: number) => [
    0x60,
    ...[takes, gives].flatMap((count) => sized(Array(count).fill(I32))),
  ];
  const entry = (at: number) => [0, 1, 48 + at, ...(at < STUB ? [0, at] : [3, I32, 0])];
  return instantiate(
    {
      1: [4, ...type(3, 1), ...type(2, 1), ...type(4, 1), ...type(1, 0)],
      2: [imports.length, ...[...imports.keys()].flatMap(entry)],
      3: [1, VECTORCALL],
      7: [1, 0, 0, STUB],
      10: [1, ...sized([1, 2, I32, ...body, END])],
    },
    { ...imports },
  );
}
