import Foundation

private let videoExtensions: Set<String> = [
  "mp4", "m4v", "mov", "webm", "mkv", "avi", "gif", "apng", "m2ts", "h264", "h265", "hevc", "ivf", "flv",
]

/// Whether a file found in a folder should be checked: it has a video's extension, or holds video.
///
/// A broken recording counts, so that it is reported and not passed over.
/// `.ts` is judged by content alone, as it is also TypeScript's.
package func isRecording(atPath path: String) -> Bool {
  if videoExtensions.contains(URL(fileURLWithPath: path).pathExtension.lowercased()) { return true }
  setUpFFmpeg()
  guard let file: InputFile = try? InputFile(path: path), let bytes: ByteStream = try? ByteStream(file: file),
    let format: ContainerFormat = ProbedFormat(bytes)?.container, !format.isImage
  else { return false }
  // HEIC and AVIF photos are built like MP4, with a box of items in place of the index.
  if format == .mp4, FileStructure.mp4Boxes(in: file).whole.intersection(["meta", "moov"]) == ["meta"] {
    return false
  }
  do {
    _ = try VideoStream(file: file)
    return true
  } catch {
    return error != Diagnosis.noVideoStream
  }
}
