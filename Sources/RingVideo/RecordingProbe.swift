import Foundation

private let videoExtensions: Set<String> = [
  "mp4", "m4v", "mov", "webm", "mkv", "avi", "gif", "apng", "m2ts", "h264", "h265", "hevc", "ivf", "flv",
]

/// Whether a file found in a folder should be checked: it has a video's extension, or holds video.
///
/// A broken file with such an extension counts, so that it is reported and not passed over.
/// `.ts` is judged by content alone, as it is also TypeScript's.
package func isRecording(atPath path: String) -> Bool {
  if videoExtensions.contains(URL(fileURLWithPath: path).pathExtension.lowercased()) { return true }
  silenceFFmpeg()
  guard let stream: VideoStream = try? VideoStream(file: InputFile(path: path)) else { return false }
  return !stream.container.format.isImage
}
