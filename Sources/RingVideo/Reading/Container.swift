import CFFmpeg

/// Owns one open `AVFormatContext`, with the bytes that it reads.
final class Container {
  let context: UnsafeMutablePointer<AVFormatContext>
  let format: ContainerFormat
  let file: InputFile
  private let bytes: ByteStream

  var streams: [UnsafeMutablePointer<AVStream>] {
    UnsafeBufferPointer(start: context.pointee.streams, count: Int(context.pointee.nb_streams))
      .compactMap { $0 }
  }

  init(file: InputFile) throws(VideoError) {
    guard file.byteCount > 0 else { throw Diagnosis.empty }
    let bytes: ByteStream = try ByteStream(file: file)
    let probed: ProbedFormat? = ProbedFormat(bytes)
    if FileStructure.isAnimatedWebP(file), probed?.container != .animatedWebP { throw Diagnosis.animatedWebP }
    guard let probed, let format: ContainerFormat = probed.container else {
      throw Diagnosis.notAVideo(file, demuxer: probed?.name)
    }
    var opened: UnsafeMutablePointer<AVFormatContext>? = avformat_alloc_context()
    guard let context: UnsafeMutablePointer<AVFormatContext> = opened else { throw .outOfMemory }
    context.pointee.pb = bytes.context
    context.pointee.max_streams = Int32(Limits.streamCount)
    // A QuickTime file can point to others. Refuse both ways in which a demuxer could follow it.
    context.pointee.io_open = { _, _, _, _, _ in shim_error_refused }
    context.pointee.opaque = UnsafeMutableRawPointer(bytes.context)
    Complaints.shared.watch(bytes.context)
    let status: Int32 = withDictionary(format.demuxerOptions.merging(["protocol_whitelist": "none"]) { $1 }) {
      avformat_open_input(&opened, "", probed.demuxer, $0)
    }
    // After a failure FFmpeg has freed the context itself.
    guard status >= 0 else {
      defer { Complaints.shared.forget(bytes.context) }
      if Complaints.shared.wereHeard(from: bytes.context) { throw Limits.tooManyStreams }
      try MemoryLimit.checkRoom()
      throw Diagnosis.noVideo(in: file, format: format, isHeaderReadable: false)
    }
    self.file = file
    self.context = context
    self.format = format
    self.bytes = bytes
  }

  deinit {
    Complaints.shared.forget(bytes.context)
    var owned: UnsafeMutablePointer<AVFormatContext>? = context
    avformat_close_input(&owned)
  }

  /// Some demuxers find their streams as they go, and drop those over the limit.
  func checkStreamCount() throws(VideoError) {
    if Complaints.shared.wereHeard(from: bytes.context) { throw Limits.tooManyStreams }
  }

  /// Decodes a little of each stream, to learn what the header leaves out.
  func inspectStreams() {
    var options: [OpaquePointer?] = streams.map { _ in nil }
    for index in options.indices {
      av_dict_set_int(&options[index], "max_pixels", Int64(Limits.paddedFramePixels), 0)
    }
    // A failure leaves the streams as they were, and decoding then says what is wrong with them.
    if options.isEmpty {
      avformat_find_stream_info(context, nil)
    } else {
      avformat_find_stream_info(context, &options)
    }
    for index in options.indices { av_dict_free(&options[index]) }
  }
}
