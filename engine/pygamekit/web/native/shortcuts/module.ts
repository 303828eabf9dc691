/**
 * Methods of Rect and Surface with no Python frame, which would cost more than their work.
 * Each takes the commonest form of its call, and leaves every other to the method that it replaces.
 */

import { Made, type NativeModule, raise } from "../binding";
import { memory, type Pointer, python } from "../runtime";
import { METHODS } from "./methods";
import { DECLINED, stub } from "./stub";

const METH_FASTCALL_WITH_KEYWORDS = 0x82;

export const shortcuts: NativeModule = {
  method: {
    takes: "oso",
    run(type: Pointer, name: string, general: Pointer) {
      const { runtime } = python;
      const method = METHODS[name];
      const quick = (self: Pointer, objects: Pointer, count: number): Pointer => {
        if (count > 4) return DECLINED;
        const words = memory.words();
        const given = (index: number) => (index < count ? words[(objects >>> 2) + index] | 0 : 0);
        try {
          return method(self, given(0), given(1), given(2), given(3)) ?? DECLINED;
        } catch (error) {
          return raise(String(error));
        }
      };
      runtime._Py_IncRef(general);
      const slot = runtime.addFunction(stub(quick, general), "iiiii");
      const [text, definition] = [runtime.stringToNewUTF8(name), memory.allocate(16)];
      memory.words().set([text, slot, METH_FASTCALL_WITH_KEYWORDS, 0], definition >>> 2);
      return new Made(runtime._PyDescr_NewMethod(type, definition));
    },
  },
};
