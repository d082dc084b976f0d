import type { Platform } from '../platform.ts';

export type DirectResult = 'ok' | 'unsupported' | 'failed';

const PATIENCE_MS = 8_000;

async function describe(connection: RTCPeerConnection): Promise<RTCSessionDescription> {
  const gathered = new Promise((resolve) => {
    connection.onicecandidate = ({ candidate }) => candidate || resolve(null);
  });
  await connection.setLocalDescription();
  await gathered;
  return connection.localDescription as RTCSessionDescription;
}

async function link(caller: RTCPeerConnection, callee: RTCPeerConnection): Promise<DirectResult> {
  const channel = caller.createDataChannel('check');
  channel.onopen = () => channel.send('check');
  const heard = new Promise((resolve) => {
    callee.ondatachannel = (opened) => opened.channel.addEventListener('message', resolve);
  });
  await callee.setRemoteDescription(await describe(caller));
  await caller.setRemoteDescription(await describe(callee));
  await heard;
  return 'ok';
}

/** Links this phone to itself, with no server. That tries the browser, and not whether a wifi keeps phones apart. */
export async function probeDirect({ peerConnection, after }: Platform): Promise<DirectResult> {
  if (!peerConnection) return 'unsupported';
  const [caller, callee] = [peerConnection([]), peerConnection([])];
  const late = new Promise<DirectResult>((resolve) => after(PATIENCE_MS, () => resolve('failed')));
  try {
    return await Promise.race([link(caller, callee), late]);
  } finally {
    caller.close();
    callee.close();
  }
}
