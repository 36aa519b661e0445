import Foundation
import RingGeometry
import RingJudge

/// One flight's map with its right answers, as `training/train.py` reads it.
struct Example: Sendable {
  /// An object that a frame really shows.
  struct Object: Sendable {
    var pose: Pose
    /// Whether it is the small rest's, and the large one's. In a scale one object is both.
    var isOfRest: [Bool]
  }

  /// Apps are dealt into this many folds, so that training can leave one out.
  static let foldCount: Int = 5
  /// Numbers are stored as 16-bit multiples of one over this.
  private static let unit: Float = 2048
  private static let nameByteCount: Int = 64
  /// A peak is the object if their centres lie within the second share of its size, and not at all beyond the first.
  private static let centreShares: (none: Double, full: Double) = (0.25, 0.1)
  /// Its size counts by a bell of this many steps of the map, and of this share at least.
  private static let sizeSpread: (steps: Double, share: Double) = (0.8, 0.02)

  let bytes: Data

  /// - Parameters:
  ///   - answers: The right verdicts. Nil among them stands for "no flight".
  ///   - objects: For each frame, in terms of the map's rests. Nil if they are not known.
  init(_ map: FlightMap, name: String, fold: Int, answers: [Verdict?], objects: [[Object]]? = nil) {
    let classes: [Verdict?] = Reading.classes + [nil]
    let mask: Int = classes.indices.filter { answers.contains(classes[$0]) }.reduce(0) { $0 | 1 << $1 }
    let targets: [Float] = objects.map { Self.targets(of: $0, in: map) } ?? []
    let header: [Int32] = [map.peaks.count, map.sizeCount, map.channelCount, targets.count, mask, fold].map(
      Int32.init)
    let numbers: [Int16] = (map.values + targets).map { Int16(clamping: Int(($0 * Self.unit).rounded())) }
    bytes =
      header.withUnsafeBytes { Data($0) }
      + (Array(name.utf8) + repeatElement(0, count: Self.nameByteCount)).prefix(Self.nameByteCount)
      + numbers.withUnsafeBytes { Data($0) }
  }

  static func fold(ofApp name: String) -> Int { Int(name.stableHash % UInt32(foldCount)) }

  /// For each peak, and each rest: how nearly the peak has the pose of that rest's object.
  private static func targets(of objects: [[Object]], in map: FlightMap) -> [Float] {
    let sizes: [Pose] = map.peaks[0].map { $0[0].pose }
    func sizeDistance(_ one: Pose, _ other: Pose) -> Double {
      (abs(log(one.width / other.width)) + abs(log(one.height / other.height))) / 2
    }
    let step: Double = sizeDistance(sizes[sizes.count / 2], sizes[sizes.count / 2 + 1])
    let spread: Double = max(sizeSpread.steps * step, sizeSpread.share)
    return zip(map.frameIndices, map.peaks).flatMap { frame, row -> [Float] in
      // A skewed object has no size of the map, and then the nearest stands for it.
      let nearest: [Double] = objects[frame].map { object in
        sizes.map { sizeDistance($0, object.pose) }.min() ?? 0
      }
      return row.joined().flatMap { peak -> [Float] in
        (0..<2).map { end in
          let shares: [Double] = zip(objects[frame], nearest).filter { $0.0.isOfRest[end] }.map {
            object, least in
            let offset: Double = peak.pose.distance(to: object.pose) / object.pose.diameter
            let excess: Double = sizeDistance(peak.pose, object.pose) - min(least, centreShares.none)
            return offset.ramp(from: centreShares.none, to: centreShares.full) * exp(-pow(excess / spread, 2))
          }
          return Float(shares.max() ?? 0)
        }
      }
    }
  }
}

/// A new file of examples, one after another.
struct ExampleFile {
  /// This many sources are worked on at a time, which bounds the memory.
  private static let batchCount: Int = 200

  private let handle: FileHandle

  init(at file: URL) throws {
    guard !FileManager.default.fileExists(atPath: file.path) else {
      throw DevError(message: "\(file.relativePath) exists already; remove it or choose another name")
    }
    try Data().write(to: file)
    handle = try FileHandle(forWritingTo: file)
  }

  func append(_ examples: [Example]) throws {
    for example in examples { try handle.write(contentsOf: example.bytes) }
  }

  /// Makes them on every core, and keeps their order.
  func append<Source: Sendable>(from sources: [Source], _ make: @Sendable (Source) throws -> [Example]) throws
  {
    for start in stride(from: 0, to: sources.count, by: Self.batchCount) {
      try append(Array(sources[start...].prefix(Self.batchCount)).concurrentMap(make).flatMap { $0 })
    }
  }
}

extension String {
  /// FNV-1a. The standard library's hash differs from run to run.
  var stableHash: UInt32 { utf8.reduce(2_166_136_261) { ($0 ^ UInt32($1)) &* 16_777_619 } }
}
