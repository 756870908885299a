const SECONDS_A_FRAME = 1;
const RIFF_HEADER = 12;

/** A lossy WebP image wraps one VP8 key frame, so a video of such images needs no encoder. */
function keyFrameOf(webp: Buffer): Buffer {
  for (let at = RIFF_HEADER; at + 8 <= webp.length; ) {
    const size = webp.readUInt32LE(at + 4);
    if (webp.toString('latin1', at, at + 4) === 'VP8 ') return webp.subarray(at + 8, at + 8 + size);
    at += 8 + size + (size % 2);
  }
  throw new Error('The browser gave a picture that is not a lossy WebP image.');
}

/** A WebM video of WebP images in base64. */
export async function videoOf(images: string[]): Promise<Buffer> {
  const { BufferTarget, EncodedPacket, EncodedVideoPacketSource, Output, WebMOutputFormat } = await import(
    'mediabunny'
  );
  const output = new Output({ format: new WebMOutputFormat(), target: new BufferTarget() });
  const source = new EncodedVideoPacketSource('vp8');
  output.addVideoTrack(source);
  await output.start();
  for (const [index, image] of images.entries()) {
    const frame = keyFrameOf(Buffer.from(image, 'base64'));
    const [codedWidth, codedHeight] = [6, 8].map((at) => frame.readUInt16LE(at) % 2 ** 14);
    const packet = new EncodedPacket(frame, 'key', index * SECONDS_A_FRAME, SECONDS_A_FRAME);
    await source.add(packet, { decoderConfig: { codec: 'vp8', codedWidth, codedHeight } });
  }
  await output.finalize();
  return Buffer.from(output.target.buffer ?? new ArrayBuffer(0));
}
