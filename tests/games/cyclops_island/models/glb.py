"""Writes small GLB files: a body with one foot, off centre and far too large."""

import itertools
import json
import struct

import numpy as np

HEIGHT = 100
FLOOR = 30
FLOAT, UNSIGNED_SHORT = 5126, 5123
BODY, FOOT = 1, 2
BOX_FACES = [(0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3)]


class Glb:
    def __init__(self, *, skinned=False, width=20, repeats=1):
        self.data = b""
        self.json = {
            "asset": {"version": "2.0"},
            "scene": 0,
            "scenes": [{"nodes": [0]}],
            "nodes": [
                {"name": "Root", "translation": [500, FLOOR, -70], "children": [BODY, FOOT]},
                {"name": "Body"},
                {"name": "Foot"},
            ],
            "accessors": [],
            "bufferViews": [],
            "meshes": [],
        }
        boxes = {
            BODY: ((-width / 2, 20, -10), (width / 2, HEIGHT, 10)),
            FOOT: ((-5, 0, -5), (5, 10, 5)),
        }
        for node, (low, high) in boxes.items():
            self._box(node, low, high, repeats, skinned)
        if skinned:
            self.json["skins"] = [{"joints": [BODY, FOOT]}]

    def _box(self, node, low, high, repeats, skinned):
        corners = list(itertools.product(*zip(low, high, strict=True)))
        order = [[corner] for a, b, c, d in BOX_FACES for corner in (a, b, c, a, c, d)]
        attributes = {
            "POSITION": self._accessor(corners),
            "TEXCOORD_0": self._accessor([(0.5, 0.5)] * 8),
        }
        primitive = {"attributes": attributes, "indices": self._accessor(order * repeats, "<u2")}
        holder = self.json["nodes"][node]
        if skinned:
            attributes["JOINTS_0"] = self._accessor([(node - BODY, 0, 0, 0)] * 8, "<u2")
            attributes["WEIGHTS_0"] = self._accessor([(1, 0, 0, 0)] * 8)
            holder = {"skin": 0}
            self.json["scenes"][0]["nodes"].append(len(self.json["nodes"]))
            self.json["nodes"].append(holder)
        holder["mesh"] = len(self.json["meshes"])
        self.json["meshes"].append({"primitives": [primitive]})

    def _view(self, content):
        view = {"buffer": 0, "byteOffset": len(self.data), "byteLength": len(content)}
        self.json["bufferViews"].append(view)
        self.data += content + bytes(-len(content) % 4)
        return len(self.json["bufferViews"]) - 1

    def _accessor(self, rows, kind="<f4"):
        array = np.array(rows, kind)
        accessor = {
            "bufferView": self._view(array.tobytes()),
            "componentType": FLOAT if kind == "<f4" else UNSIGNED_SHORT,
            "count": len(array),
            "type": "SCALAR" if array.shape[1] == 1 else f"VEC{array.shape[1]}",
            "min": array.min(axis=0).tolist(),
            "max": array.max(axis=0).tolist(),
        }
        self.json["accessors"].append(accessor)
        return len(self.json["accessors"]) - 1

    def clip(self, name, moves=None):
        """`moves` gives each node's offsets, evenly spaced over a second. By default he bobs."""
        animation = {"name": name, "channels": [], "samplers": []}
        for node, offsets in (moves or {BODY: [(0, 0, 0), (0, 5, 0), (0, 0, 0)]}).items():
            times = self._accessor(np.linspace(0, 1, len(offsets))[:, None])
            rest = self.json["nodes"][node].get("translation", [0, 0, 0])
            target = {"node": node, "path": "translation"}
            animation["channels"].append({"sampler": len(animation["samplers"]), "target": target})
            animation["samplers"].append(
                {"input": times, "output": self._accessor(np.add(offsets, rest))}
            )
        self.json.setdefault("animations", []).append(animation)
        return self

    def texture(self, png):
        for mesh in self.json["meshes"]:
            mesh["primitives"][0]["material"] = 0
        surface = {"baseColorTexture": {"index": 0}, "metallicFactor": 0}
        return self.having(
            images=[{"bufferView": self._view(png), "mimeType": "image/png"}],
            textures=[{"source": 0}],
            materials=[{"pbrMetallicRoughness": surface}],
        )

    def having(self, **fields):
        self.json.update(fields)
        return self

    def __bytes__(self):
        text = json.dumps({"buffers": [{"byteLength": len(self.data)}], **self.json}).encode()
        text += b" " * (-len(text) % 4)
        chunks = [(text, b"JSON"), (self.data, b"BIN\0")]
        body = b"".join(struct.pack("<I", len(data)) + kind + data for data, kind in chunks)
        return b"glTF" + struct.pack("<II", 2, 12 + len(body)) + body
