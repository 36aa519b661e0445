import CFFmpeg

/// Owns one open libavcodec decoder, and carries on past frames that it cannot decode.
final class Decoder {
  /// More threads gain little, and each holds frames of its own.
  private static let mostThreads: Int = 8
  /// The pixels that all threads together may be decoding: about six frames of a phone's screen.
  private static let pixelsInFlight: Int = 20_000_000
  /// While draining, each error uses up one buffered frame, and there are never this many.
  private static let mostErrorsInARow: Int = 64

  /// A packet with no more than a byte for this many pixels codes next to nothing.
  private static let pixelsPerQuietByte: Int = 7000

  private let context: UnsafeMutablePointer<AVCodecContext>
  /// Whether pixels may be slightly off at block edges where that saves time.
  private let isRough: Bool
  private var hasFailed: Bool = false
  private var isDraining: Bool = false
  private var isRestarting: Bool = false
  /// The key frame at which decoding restarted. Frames before it may need ones that were never decoded.
  private var restartTick: Int64?

  /// Whether any frame so far was undecodable, or had parts guessed.
  var hasBrokenFrames: Bool { hasFailed || DecoderComplaints.shared.wereHeard(from: context) }
  /// Frames a second according to the bitstream, for files that carry no times.
  var frameRate: Double { av_q2d(context.pointee.framerate) }

  init(stream: VideoStream, threadCount: Int, isRough: Bool) throws(VideoError) {
    let parameters: AVCodecParameters = stream.parameters.pointee
    guard let codec: UnsafePointer<AVCodec> = Self.softwareDecoder(for: parameters.codec_id) else {
      throw Diagnosis.missingDecoder(codec: Self.codecName(parameters))
    }
    guard let context: UnsafeMutablePointer<AVCodecContext> = avcodec_alloc_context3(codec) else {
      throw .outOfMemory
    }
    self.context = context
    self.isRough = isRough
    DecoderComplaints.shared.watch(context)
    try VideoError.check(
      avcodec_parameters_to_context(context, stream.parameters), whileTryingTo: "set up its decoder")
    let pixels: Int = max(Int(parameters.width) * Int(parameters.height), 1)
    let affordable: Int = max(Self.pixelsInFlight / pixels, 2)
    // One thread more than cores keeps them busy while another waits for a frame that it builds on.
    context.pointee.thread_count = Int32(
      max(min(threadCount > 1 ? threadCount + 1 : 1, Self.mostThreads, affordable), 1))
    context.pointee.pkt_timebase = stream.raw.pointee.time_base

    context.pointee.max_pixels = Int64(Limits.paddedFramePixels)
    let status: Int32 = avcodec_open2(context, codec, nil)
    guard status >= 0 else {
      throw VideoError(
        message: "its \(Self.codecName(parameters)) header is damaged (\(VideoError.describe(status))); "
          + "copy or record it again")
    }
  }

  deinit {
    DecoderComplaints.shared.forget(context)
    var owned: UnsafeMutablePointer<AVCodecContext>? = context
    avcodec_free_context(&owned)
  }

  /// The next frame in showing order, or nil at the end.
  func nextFrame(from nextPacket: () throws(VideoError) -> Packet?) throws(VideoError) -> FrameBuffer? {
    let frame: FrameBuffer = try FrameBuffer()
    var errorCount: Int = 0
    while errorCount < Self.mostErrorsInARow {
      let status: Int32 = avcodec_receive_frame(context, frame.raw)
      if status >= 0 {
        if frame.raw.pointee.decode_error_flags != 0 || frame.raw.pointee.flags & AV_FRAME_FLAG_CORRUPT != 0 {
          hasFailed = true
        }
        return frame
      }
      if status == shim_error_end || (status == shim_error_again && isDraining) { return nil }
      if status == shim_error_again {
        errorCount = 0
        try send(nextPacket())
      } else {
        errorCount += 1
        hasFailed = true
      }
    }
    return nil
  }

  /// Forgets the frames in progress, after a seek.
  func restart() {
    avcodec_flush_buffers(context)
    isDraining = false
    isRestarting = true
  }

  private func send(_ packet: Packet?) throws(VideoError) {
    isDraining = packet == nil
    if isRestarting {
      (restartTick, isRestarting) = (packet?.timestamp, false)
    } else if let restartTick, let tick: Int64 = packet?.timestamp {
      if tick < restartTick { return }
      self.restartTick = nil
    }
    if isRough, let packet {
      // Smoothing block edges is a fifth of decoding. Leaving it out does no harm where no other frame builds
      // on this one, or where this one has next to nothing to smooth.
      let isQuiet: Bool =
        packet.byteCount * Self.pixelsPerQuietByte <= Int(context.pointee.width) * Int(context.pointee.height)
      context.pointee.skip_loop_filter = isQuiet ? AVDISCARD_NONKEY : AVDISCARD_NONREF
    }
    guard avcodec_send_packet(context, packet?.raw) < 0 else { return }
    try Limits.checkFrame(width: Int(context.pointee.width), height: Int(context.pointee.height))
    hasFailed = true
  }

  /// FFmpeg's own AV1 decoder only drives hardware, so AV1 needs one of two outside libraries.
  private static func softwareDecoder(for codec: AVCodecID) -> UnsafePointer<AVCodec>? {
    guard codec == AV_CODEC_ID_AV1 else { return avcodec_find_decoder(codec) }
    return avcodec_find_decoder_by_name("libdav1d") ?? avcodec_find_decoder_by_name("libaom-av1")
  }

  private static func codecName(_ parameters: AVCodecParameters) -> String {
    guard parameters.codec_id == AV_CODEC_ID_NONE else {
      return String(cString: avcodec_get_name(parameters.codec_id))
    }
    guard parameters.codec_tag != 0 else { return "unknown" }
    var tag: [CChar] = [CChar](repeating: 0, count: Int(AV_FOURCC_MAX_STRING_SIZE))
    return tag.withUnsafeMutableBufferPointer {
      String(cString: av_fourcc_make_string($0.baseAddress, parameters.codec_tag))
    }
  }
}
