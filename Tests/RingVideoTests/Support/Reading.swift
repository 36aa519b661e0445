import RingImaging
import RingVideo

/// Everything that a reader gives for one file.
struct Reading {
  /// Without the repeat of the last picture.
  var frames: [Frame] = []
  /// The repeat of the last picture.
  var closingFrame: Frame?
  let frameCount: Int
  let damage: String?
  let endSeconds: Double?

  var times: [Double] { frames.map(\.time) }

  init(_ path: String, from: Double? = nil, to: Double? = nil, threads: Int = 1, skips: Bool = false) throws {
    try self.init(.file(path), from: from, to: to, threads: threads, skips: skips)
  }

  init(
    _ source: VideoSource, from: Double? = nil, to: Double? = nil, threads: Int = 1, skips: Bool = false
  ) throws {
    let reader = try VideoReader(
      source: source, from: from, to: to, threadCount: threads, skipsStillFrames: skips)
    while let frame = try reader.nextFrame() { frames.append(frame) }
    (frameCount, damage, endSeconds) = (reader.frameCount, reader.damage, reader.endSeconds)
    if endSeconds != nil { closingFrame = frames.popLast() }
  }

  /// The picture on screen at `time`, allowing for stamps that were rounded to the millisecond.
  func picture(at time: Double) -> Picture {
    (frames.last { $0.time <= time + 0.001 } ?? frames[0]).picture
  }

  /// The message with which `path` is refused, or nil if it is read.
  static func refusal(of path: String) -> String? { refusal(of: .file(path)) }

  static func refusal(of source: VideoSource) -> String? {
    do {
      _ = try Reading(source)
      return nil
    } catch {
      return (error as? VideoError)?.message
    }
  }
}

extension Picture {
  func rgb(width: Int? = nil, height: Int? = nil) throws -> RGBImage {
    try rgbImage(
      of: self, crop: PixelRect(x: 0, y: 0, width: self.width, height: self.height),
      width: width ?? self.width,
      height: height ?? self.height)
  }

  /// Whether the two show the same thing in the same place and colours, a codec's noise aside.
  func looksLike(_ other: Picture) throws -> Bool {
    try rgb(width: 24, height: 32).largestDifference(from: other.rgb(width: 24, height: 32)) <= 14
  }

  /// The most that any sample differs, found the plain way.
  func largestDifference(from other: Picture) -> Int {
    var largest = 0
    for (ours, theirs) in [(luma, other.luma), (cb, other.cb), (cr, other.cr)] {
      for y in 0..<ours.height {
        for x in 0..<ours.width { largest = max(largest, abs(ours[x, y] - theirs[x, y])) }
      }
    }
    return largest
  }
}

extension Plane {
  subscript(x: Int, y: Int) -> Int { Int(base[y * stride + x]) }
}

extension RGBImage {
  init(width: Int, height: Int, colour: (Int, Int) -> [Int]) {
    self.init(width: width, height: height)
    bytes = (0..<width * height).flatMap { colour($0 % width, $0 / width).map(UInt8.init) }
  }

  func largestDifference(from other: RGBImage) -> Int {
    zip(bytes, other.bytes).map { abs(Int($0) - Int($1)) }.max() ?? 0
  }
}
