import CFFmpeg
import Foundation
import RingImaging
import Testing

@testable import RingVideo

/// However a recording is saved, the same frames come out.
struct FileFormTests {
  static let x264 = "-c:v libx264 -preset ultrafast"
  static let x265 = "-c:v libx265 -preset ultrafast -x265-params log-level=none"
  static let vp9 = "-c:v libvpx-vp9 -deadline realtime -cpu-used 8 -b:v 2M"

  static let forms: [(name: String, arguments: String)] = [
    ("copy.mov", "-c copy"), ("copy.mkv", "-c copy"), ("copy.avi", "-c copy"), ("copy.ts", "-c copy"),
    ("copy.m2ts", "-c copy"), ("copy.flv", "-c copy"), ("raw.h264", x264),
    ("fragmented.mp4", "-c copy -movflags frag_keyframe+empty_moov"),
    ("live.mkv", "-c copy -live 1"),
    ("late.mp4", "-c copy -output_ts_offset 100"),
    ("clock-wraps.ts", "-c copy -output_ts_offset 95441.8"),
    ("one-stamp.mkv", "-c copy -bsf:v setts=pts=0:dts=0"),
    ("ten-bit.mov", "\(x265) -pix_fmt yuv420p10le -tag:v hvc1"),
    ("vp8.webm", "-c:v libvpx -deadline realtime -b:v 2M"),
    ("vp9.webm", vp9),
    ("av1.mp4", "-c:v libaom-av1 -usage realtime -cpu-used 8"),
    ("prores.mov", "-c:v prores"),
    ("alpha.mkv", "-c:v ffv1 -pix_fmt yuva444p"),
    ("mjpeg.avi", "-c:v mjpeg -q:v 3"),
    ("full-range.mp4", "\(x264) -vf scale=out_range=full -color_range pc"),
    ("bt709.mp4", "\(x264) -vf scale=in_color_matrix=bt601:out_color_matrix=bt709 -colorspace bt709"),
    ("422.mp4", "\(x264) -pix_fmt yuv422p"),
    ("444.mp4", "\(x264) -pix_fmt yuv444p"),
    ("411.mkv", "-c:v ffv1 -pix_fmt yuv411p"),
    ("planar-rgb.mp4", "-c:v libx264rgb -preset ultrafast"),
    ("packed.mov", "-c:v rawvideo -pix_fmt uyvy422"),
    ("bottom-up.avi", "-c:v rawvideo -pix_fmt bgr24"),
    ("alpha-unset.mkv", "-vf format=bgra,lutrgb=a=0 -c:v ffv1"),
    ("padded-rgb.mkv", "-c:v ffv1 -pix_fmt bgr0"),
    ("animation.mov", "-c:v qtrle"),
    ("animated.png", "-f apng"),
    ("wide-pixels.mp4", "\(x264) -vf scale=120:320,setsar=2"),
    ("tall-pixels.mkv", "\(x264) -vf scale=240:160,setsar=1/2"),
    ("sound-first.mp4", "-f lavfi -i sine=d=2 -map 1:a -map 0:v -c:v copy"),
    ("cover-first.mkv", "-f lavfi -i color=s=640x640:r=1:d=1 -map 1 -map 0 -c:v:0 mjpeg -c:v:1 copy"),
  ]

  @Test(arguments: forms.filter { Folder.canEncode($0.arguments) })
  func givesTheSameFrames(name: String, arguments: String) throws {
    let folder = try Folder()
    let reading = try Reading(folder.make(name, arguments), threads: 2, skips: true)
    let original = try Reading(folder.path("clip.mp4"))

    #expect(reading.damage == nil)
    #expect(reading.frameCount == 66)
    #expect(reading.times.first == 0)
    #expect(abs((reading.endSeconds ?? 1.1) - 1.1) < 0.03)
    #expect(abs(try #require(reading.times.last) - 65.0 / 60) < 0.002)
    #expect(reading.frames.allSatisfy { $0.picture.width == 240 && $0.picture.height == 320 })
    #expect(try reading.picture(at: 0.505).looksLike(original.picture(at: 0.505)))
    #expect(isRecording(atPath: try folder.write(folder.bytes(name), to: "no-extension")))
  }

  @Test func neighbouringFramesDoNotPassForEachOther() throws {
    let folder = try Folder()
    let reading = try Reading(folder.path("clip.mp4"))
    #expect(try !reading.frames[30].picture.looksLike(reading.frames[31].picture))
  }

  @Test(arguments: ["take:2.mp4", "50%d ✓ 10:28.MP4", "-", "really-mp4.gif", "concat:a|b", "playlist.m3u8"])
  func theNameDoesNotMatter(name: String) throws {
    let folder = try Folder()
    #expect(try Reading(folder.write(Folder.clip.get(), to: name)).frameCount == 66)
  }

  @Test(.enabled(if: Folder.canEncode("libwebp_anim")))
  func anAnimatedWebPIsReadOrSaysHowToConvertIt() throws {
    let folder = try Folder()
    let path = try folder.make("animated.webp", "-vf setpts=N/50/TB -r 50 -c:v libwebp_anim -lossless 1")
    #expect(isRecording(atPath: path))
    #expect(!isRecording(atPath: try folder.make("still.webp", "-frames:v 1 -c:v libwebp")))
    guard av_find_input_format(ContainerFormat.animatedWebP.rawValue) != nil else {
      #expect(Reading.refusal(of: path)?.contains("convert it") == true)
      return
    }
    let reading = try Reading(path)
    #expect(try reading.picture(at: 0.6).looksLike(Reading(folder.path("clip.mp4")).picture(at: 0.5)))
    #expect(reading.damage == nil)
  }

  /// The last field is the brightness of the screen's white, in nits.
  @Test(
    .enabled(if: Folder.hasFilter("zscale")),
    arguments: [
      ("smpte2084", "yuv420p10le", 203), ("arib-std-b67", "yuv420p10le", 203),
      ("smpte2084", "yuv444p12le", 203),
      ("smpte2084", "yuv420p10le", 500),
    ])
  func highDynamicRangeShowsTheStandardColours(transfer: String, format: String, whiteNits: Int) throws {
    let folder = try Folder()
    try folder.make("standard.mkv", "-frames:v 1 -vf drawbox=w=240:h=60:c=white:t=fill -c:v ffv1")
    let conversion = "zscale=min=170m:tin=709:pin=709:m=2020_ncl:t=\(transfer):p=2020:npl=\(whiteNits)"
    let tags = "-colorspace bt2020nc -color_trc \(transfer) -color_primaries bt2020"
    let path = try folder.make(
      "high.mkv", "-vf \(conversion),format=\(format) -c:v ffv1 \(tags)", inputs: "-i standard.mkv")
    #expect(try Reading(path).picture(at: 0).looksLike(Reading(folder.path("standard.mkv")).picture(at: 0)))
  }

  @Test(arguments: [("480:320", nil), ("120:320", nil), ("320:480", [0, 1, -1, 0])] as [(String, [Int32]?)])
  func aGivenAspectUndoesAStretch(size: String, matrix: [Int32]?) throws {
    let folder = try Folder()
    let turn = matrix == nil ? "" : "transpose=2,"
    try folder.make("stretched.mp4", "-vf \(turn)scale=\(size),setsar=1 \(Self.x264)")
    let bytes = try folder.bytes("stretched.mp4")
    var source = VideoSource.file(
      try folder.write(matrix.map { try clip(bytes, withMatrix: $0) } ?? bytes, to: "given.mp4"))
    source.aspect = 3.0 / 4
    let picture = try Reading(source, to: 0).picture(at: 0)
    #expect(picture.width * 4 == picture.height * 3)
    #expect(try picture.looksLike(Reading(folder.path("clip.mp4")).picture(at: 0)))

    source.aspect = 100
    #expect(Reading.refusal(of: source)?.contains("--aspect") == true)
  }

  /// Apple's encoder does not say how far it reorders frames. x264 does, so that flag is cleared.
  @Test(arguments: [
    ("fragmented.mp4", "-movflags frag_keyframe+empty_moov"), ("plain.mp4", ""), ("a.mkv", ""),
  ])
  func noFrameIsLostWhereTheReorderDepthIsNotStated(name: String, arguments: String) throws {
    let folder = try Folder()
    try folder.make(name, "\(Self.x264) -x264-params bframes=3:b-pyramid=normal:b-adapt=0 \(arguments)")
    let trace = try folder.headerTrace(of: name)
    let flagLine = try #require(trace.firstMatch(of: /(\d+) +bitstream_restriction_flag/))
    let flagBit = try #require(Int(flagLine.1))
    var bytes = try folder.bytes(name)
    // A count of 1 and a length come before the parameter set, whose first byte is 0x67.
    let start =
      try #require(bytes.indices.first { bytes[$0...].starts(with: [0xE1, 0]) && bytes[$0 + 3] == 0x67 }) + 3
    let escapeCount = bytes[start..<start + Int(bytes[start - 1])].ranges(of: [0, 0, 3]).count
    bytes[start + escapeCount + flagBit / 8] &= ~(0x80 >> (flagBit % 8))
    let reading = try Reading(folder.write(bytes, to: "unstated"))
    #expect(try folder.bytes("unstated") != folder.bytes(name))
    #expect(reading.frameCount == 66 && reading.damage == nil)
  }

  @Test func oddSizesRoundTheChromaUp() throws {
    let folder = try Folder()
    let picture = try Reading(folder.make("odd.mkv", "-vf scale=121:161,setsar=1 -c:v ffv1")).picture(at: 0)
    #expect(picture.width == 121 && picture.height == 161)
    #expect(picture.cb.width == 61 && picture.cr.height == 81)
  }

  /// The matrix's a, b, c and d for every turn and mirror. The ffmpeg program says what each should show.
  @Test(arguments: [
    [0, 1, -1, 0], [-1, 0, 0, -1], [0, -1, 1, 0], [-1, 0, 0, 1], [1, 0, 0, -1], [0, 1, 1, 0], [0, -1, -1, 0],
  ])
  func theDisplayMatrixIsApplied(matrix: [Int32]) throws {
    let folder = try Folder()
    let turned = try Reading(folder.write(clip(withMatrix: matrix), to: "turned.mp4")).picture(at: 0)
    let shown = try Reading(folder.make("shown.y4m", "-frames:v 1", inputs: "-i turned.mp4")).picture(at: 0)
    try #require(turned.width == shown.width && turned.height == shown.height)
    #expect(turned.width == (matrix[0] == 0 ? 320 : 240))
    #expect(turned.largestDifference(from: shown) == 0)
  }

  @Test func anUnusableDisplayMatrixMeansUpright() throws {
    let folder = try Folder()
    let picture = try Reading(folder.write(clip(withMatrix: [0, 0, 0, 0]), to: "flat.mp4")).picture(at: 0)
    #expect(picture.largestDifference(from: try Reading(folder.path("clip.mp4")).picture(at: 0)) == 0)
  }

  @Test func anEditListHidesFramesAndIsNoDamage() throws {
    let folder = try Folder()
    let reading = try Reading(folder.make("trimmed.mp4", "-c copy", inputs: "-ss 0.5 -i clip.mp4"))
    #expect(reading.frameCount == 36)
    #expect(reading.damage == nil)
    #expect(try reading.picture(at: 0).looksLike(Reading(folder.path("clip.mp4")).picture(at: 0.5)))
  }

  @Test func joinedStreamsMayChangeSizeAndRestartTheirClock() throws {
    let folder = try Folder()
    try folder.make("first.ts", "-c copy")
    try folder.make("second.ts", "-vf transpose \(Self.x264)")
    let reading = try Reading(
      folder.write(folder.bytes("first.ts") + folder.bytes("second.ts"), to: "both.ts"))
    #expect(reading.damage == nil)
    #expect(reading.frames.map(\.picture.width) == [240, 320].flatMap { repeatElement($0, count: 66) })
    #expect(reading.times.enumerated().allSatisfy { abs($1 - Double($0) / 60) < 0.001 })
  }

  @Test func aFadeInAlphaAloneIsSeen() throws {
    let folder = try Folder()
    let white = "-f lavfi -i color=white:s=32x32:r=4:d=1,format=rgba,fade=in:0:3:alpha=1"
    let levels = try Reading(folder.make("fade.png", "-f apng", inputs: white)).frames.map {
      $0.picture.luma[9, 9]
    }
    #expect(
      zip(levels, [126, 162, 199, 235]).allSatisfy { abs($0 - $1) <= 1 } && levels.count == 4, "\(levels)")
  }

  @Test func aStreamIsKeptSoThatAnIndexAtTheEndCanBeRead() throws {
    let (pipe, clip) = (Pipe(), try Folder.clip.get())
    #expect(try clip.offset(of: "moov") > clip.offset(of: "mdat"))
    Thread.detachNewThread {
      pipe.fileHandleForWriting.write(Data(clip))
      try? pipe.fileHandleForWriting.close()
    }
    let file = try InputFile(copying: pipe.fileHandleForReading.fileDescriptor)
    withExtendedLifetime(pipe) {}
    for _ in 0..<2 {
      let frames = try FrameSequence(stream: VideoStream(file: file), threadCount: 1)
      var count = 0
      while try frames.next() != nil { count += 1 }
      #expect(count == 66)
    }
  }

  private func clip(_ other: [UInt8]? = nil, withMatrix matrix: [Int32]) throws -> [UInt8] {
    let clip = try other ?? Folder.clip.get()
    let fixedPoint = [matrix[0], matrix[1], 0, matrix[2], matrix[3]].map { ($0 << 16).bigEndian }
    // The matrix follows the box's name and 40 bytes of other fields.
    return clip.replacing(at: try clip.offset(of: "tkhd") + 44, with: fixedPoint.withUnsafeBytes(Array.init))
  }
}
