// The few texts that are the page's own, and not the game's.

const WORDS = {
  full: ["the browser's storage is full", "浏览器的存储空间已满"],
  refused: ["the browser refuses to store anything", "浏览器拒绝存储数据"],
  noCopy: ["The browser did not allow copying.", "浏览器不允许复制。"],
  noPaste: ["The browser did not allow pasting. Try Ctrl+V.", "浏览器不允许粘贴。请试试 Ctrl+V。"],
  noFullScreen: ["The browser did not allow full screen.", "浏览器不允许全屏。"],
  unreadable: ["The browser could not read this file:", "浏览器无法读取此文件："],
  tooOld: [
    "Stackstone needs a newer browser, one with WebAssembly SIMD.",
    "Stackstone 需要更新的浏览器（支持 WebAssembly SIMD）。",
  ],
  turnedOff: [
    "Stackstone needs WebAssembly, which this browser has turned off. In Lockdown Mode, turn that mode off for this site.",
    "Stackstone 需要 WebAssembly，但此浏览器已将其关闭。如果使用锁定模式，请对本网站关闭该模式。",
  ],
  stopped: [
    "Stackstone has stopped. Reload the page to go on.",
    "Stackstone 已停止运行。请重新加载页面。",
  ],
};

/**
 * In the language that the page is in, which the game sets.
 * @param {keyof typeof WORDS} name
 */
export function say(name) {
  return WORDS[name][document.documentElement.lang.startsWith("zh") ? 1 : 0];
}
