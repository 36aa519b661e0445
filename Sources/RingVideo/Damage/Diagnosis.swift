import Foundation

/// Words for a file that holds no readable recording.
enum Diagnosis {
  /// Enough to recognise any of the signatures below.
  private static let headBytes: Int = 512

  static let empty: VideoError = VideoError(
    message: "it is empty; check that the recorder started, and that it finished before this ran")
  static let noVideoStream: VideoError = VideoError(
    message: "it has no video stream; pass the screen recording, not its sound or data")
  static let noFrames: VideoError = VideoError(
    message: "its video has no frames; let the recorder run until the screen has been drawn")
  static let joined: VideoError = VideoError(
    message: "a second recording is joined to it, and would go unseen; check the two as separate files, "
      + "or join them with ffmpeg -f concat")
  static let animatedWebP: VideoError = VideoError(
    message: "it is an animated WebP, which needs FFmpeg 9; use ringcheck's released binary, "
      + "or convert it with ImageMagick: magick FILE -coalesce recording.gif")

  static func undecodable(_ damage: Damage) -> VideoError {
    VideoError(message: "it is damaged and has no readable frame: \(damage.explanation)")
  }

  static func missingDecoder(codec: String) -> VideoError {
    VideoError(
      message: "this FFmpeg cannot decode its video codec (\(codec)); "
        + "install a full build of FFmpeg, or record as H.264")
  }

  /// For a file that is none of the `ContainerFormat`s. `demuxer` is what FFmpeg took it for.
  static func notAVideo(_ file: InputFile, demuxer: String?) -> VideoError {
    let head: [UInt8] = file.bytes(at: 0, count: headBytes)
    let text: String = String(decoding: head, as: UTF8.self).lowercased()
      .trimmingCharacters(in: .whitespacesAndNewlines.union(["\u{FEFF}"]))
    func starts(with prefixes: String...) -> Bool { prefixes.contains { text.utf8.starts(with: $0.utf8) } }

    let message: String
    if starts(with: "version https://git-lfs") {
      message = "it is a Git LFS pointer, not the video; run git lfs pull, or check out with lfs: true"
    } else if starts(with: "ffconcat", "#extm3u", "[playlist]") || text.contains("<mpd") {
      message = "it is a playlist, and the files that it lists are never opened; pass the recording itself"
    } else if starts(with: "<", "{") {
      message = "it is a web page or a server's reply, not a video; download it again, signed in if need be"
    } else if starts(with: "pk\u{3}\u{4}") || head.starts(with: [0x1F, 0x8B]) {
      message = "it is an archive, not a video; unpack it and pass the recording inside"
    } else if head.allSatisfy({ $0 == 0 }) {
      message = "it starts with nothing but zeros, as an unfinished copy does; copy or record it again"
    } else if let kind: Substring = demuxer?.split(separator: "_").first {
      message = "it holds \(kind) data, not video of a kind that is read; pass an MP4, MOV, WebM or GIF"
    } else {
      message = "it is not a video, or its start is damaged; pass an MP4, MOV, WebM or GIF recording"
    }
    return VideoError(message: message)
  }

  /// For a file of a known kind whose header is unreadable, or lists no video.
  static func noVideo(in file: InputFile, format: ContainerFormat, isHeaderReadable: Bool) -> VideoError {
    if format == .mp4, !FileStructure.mp4Boxes(in: file).whole.contains("moov") {
      return VideoError(
        message: "it has no index (moov), so the recorder was killed or the copy is incomplete; "
          + "stop the recorder with SIGINT (kill -INT) and wait for it to exit")
    }
    let damage: Damage? =
      FileStructure(file, format: format).damage ?? (isHeaderReadable ? nil : .corrupt)
    return damage.map(undecodable)
      ?? noVideoStream
  }
}
