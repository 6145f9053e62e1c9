/** Reads the faces of `count` d6, with or without anything between them: "1 2 6 6 3", "1,2,6,6,3" or "12663". */
export function readTypedFaces(text: string, count: number): number[] | undefined {
  const faces = text.normalize("NFKC").replaceAll(/[\s,;.+/-]/g, "");
  return faces.length === count && /^[1-6]*$/.test(faces) ? faces.split("").map(Number) : undefined;
}
