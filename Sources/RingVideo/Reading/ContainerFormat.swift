import CFFmpeg

/// The kinds of file that are read, by the names of FFmpeg's demuxers. None refers to other files,
/// as playlists and concat scripts do.
enum ContainerFormat: String {
  case mp4 = "mov,mp4,m4a,3gp,3g2,mj2"
  case matroska = "matroska,webm"
  case transportStream = "mpegts"
  case programStream = "mpeg"
  case avi, flv, asf, ogg, nut, mxf, ivf, gif, apng
  /// FFmpeg 9 and later.
  case animatedWebP = "webp_anim"
  case y4m = "yuv4mpegpipe"
  case rawH264 = "h264"
  case rawHEVC = "hevc"
  case rawAV1 = "obu"
  case rawMPEG2 = "mpegvideo"
  case rawMPEG4 = "m4v"
  case rawMJPEG = "mjpeg"
  case jpeg = "jpeg_pipe"
  case png = "png_pipe"
  case webP = "webp_pipe"

  /// As a rule one picture, though pictures joined end to end play as a video.
  var isImage: Bool { self == .jpeg || self == .png || self == .webP }

  /// It holds pictures and nothing else. Any times that it seems to have are libavformat's guesses.
  var isUntimed: Bool {
    isImage || [.rawH264, .rawHEVC, .rawAV1, .rawMPEG2, .rawMPEG4, .rawMJPEG].contains(self)
  }

  /// The shortest delay is taken as written. FFmpeg would make 10 ms into 100 ms, in some versions only.
  var demuxerOptions: [String: String] {
    switch self {
    case .gif: ["min_delay": "1"]
    case .animatedWebP: ["min_delay": "0"]
    default: [:]
    }
  }

  /// It has an index of key frames by time. The others are read from their start.
  var isSeekable: Bool { self == .mp4 || self == .matroska }
}

/// What FFmpeg takes a file for, by its content alone.
struct ProbedFormat {
  let demuxer: UnsafePointer<AVInputFormat>

  var name: String { String(cString: demuxer.pointee.name) }
  /// Nil for a kind that is not read.
  var container: ContainerFormat? { ContainerFormat(rawValue: name) }

  /// The kind of file that starts at `offset`, if it is one that is read.
  static func container(of file: InputFile, at offset: Int = 0) -> ContainerFormat? {
    (try? ByteStream(file: file, start: offset)).flatMap(ProbedFormat.init)?.container
  }

  init?(_ stream: ByteStream) {
    var found: UnsafePointer<AVInputFormat>?
    let score: Int32 = av_probe_input_buffer2(stream.context, &found, "", nil, 0, 0)
    // FFmpeg itself calls anything up to a quarter of the top score a likely misdetection.
    guard score >= AVPROBE_SCORE_MAX / 4, let found else { return nil }
    demuxer = found
  }
}
