/** The loops of PNG, GIF and BMP. pygame/image/ reads their headers. */

/** PNG's rows, each after the byte that names its filter, as plain rows. */
export function unfilter(data: Uint8Array, rowBytes: number, pixelBytes: number): Uint8Array {
  const height = Math.floor(data.length / (rowBytes + 1));
  const result = new Uint8Array(rowBytes * height);
  let above = new Uint8Array(rowBytes);
  for (let y = 0; y < height; y++) {
    const start = y * (rowBytes + 1);
    const row = result.subarray(y * rowBytes, (y + 1) * rowBytes);
    row.set(data.subarray(start + 1, start + 1 + rowBytes));
    unfilterRow(data[start], row, above, pixelBytes);
    above = row;
  }
  return result;
}

function unfilterRow(filter: number, row: Uint8Array, above: Uint8Array, step: number): void {
  const { length } = row;
  if (filter === 1) for (let x = step; x < length; x++) row[x] += row[x - step];
  else if (filter === 2) for (let x = 0; x < length; x++) row[x] += above[x];
  else if (filter === 3) {
    for (let x = 0; x < length; x++) row[x] += ((x < step ? 0 : row[x - step]) + above[x]) >> 1;
  } else if (filter === 4) {
    for (let x = 0; x < step; x++) row[x] += above[x];
    for (let x = step; x < length; x++) row[x] += paeth(row[x - step], above[x], above[x - step]);
  } else if (filter) throw new Error("The file is damaged");
}

function paeth(left: number, up: number, corner: number): number {
  const toLeft = Math.abs(up - corner);
  const toUp = Math.abs(left - corner);
  const toCorner = Math.abs(left + up - 2 * corner);
  return toLeft <= toUp && toLeft <= toCorner ? left : toUp <= toCorner ? up : corner;
}

/** Rows of 1, 2 or 4 bits a pixel, as a byte for each. */
export function widen(rows: Uint8Array, pitch: number, width: number, bits: number): Uint8Array {
  const height = Math.floor(rows.length / pitch);
  const result = new Uint8Array(width * height);
  for (let y = 0, to = 0; y < height; y++) {
    for (let bit = 0; bit < width * bits; bit += bits) {
      result[to++] = (rows[y * pitch + (bit >> 3)] >> (8 - bits - (bit & 7))) & ((1 << bits) - 1);
    }
  }
  return result;
}

/** GIF's compression. What the data does not reach stays 0. */
export function lzw(data: Uint8Array, rootBits: number, count: number): Uint8Array {
  const [result, clear] = [new Uint8Array(count), 1 << rootBits];
  // A code stands for a run of what has been decoded already.
  const [starts, lengths] = [new Int32Array(4096), new Int32Array(4096)];
  let [bits, next, length, to, bit] = [rootBits + 1, clear + 2, 0, 0, 0];
  while (to < count && bit + bits <= data.length * 8) {
    const at = bit >> 3;
    const code =
      ((data[at] | (data[at + 1] << 8) | (data[at + 2] << 16)) >> (bit & 7)) % (1 << bits);
    bit += bits;
    if (code === clear) {
      [bits, next, length] = [rootBits + 1, clear + 2, 0];
      continue;
    }
    if (length && next < 4096) {
      starts[next] = to - length;
      lengths[next++] = length + 1;
    }
    if (code === clear + 1 || code >= next) break;
    length = code < clear ? 1 : lengths[code];
    if (code < clear) result[to] = code;
    else
      for (let index = 0; index < length; index++)
        result[to + index] = result[starts[code] + index];
    to += length;
    if (next === 1 << bits && bits < 12) bits++;
  }
  return result;
}
