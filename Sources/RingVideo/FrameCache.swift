import Foundation
import RingImaging

/// Keeps every frame of a reading exactly, as what changed since the frame before, so that none is decoded twice.
///
/// Most of a screen stays the same from frame to frame, so most recordings of a UI test fit.
struct FrameCache {
  /// Bytes that changed, as a range of a picture's planes laid end to end.
  private typealias Run = (start: UInt32, count: UInt32)

  private struct Entry {
    let time: Double
    let layout: PictureLayout
    let runs: [Run]
    /// Those of each run in turn.
    let bytes: [UInt8]
  }

  /// Rows are compared in blocks of a cache line.
  private static let blockBytes: Int = 64

  private var entries: [Entry] = []
  private var spareBytes: Int
  private var latest: Picture?

  init(maxBytes: Int) { spareBytes = maxBytes }

  /// False if the frame does not fit, after which the cache is of no use.
  mutating func add(_ frame: Frame) -> Bool {
    let layout = PictureLayout(of: frame.picture)
    let before: Picture? = entries.last?.layout == layout ? latest : nil
    var runs: [Run] = []
    var sources: [UnsafePointer<UInt8>] = []
    for index in 0..<3 {
      let (new, old): (Plane, Plane?) = (frame.picture.plane(index), before?.plane(index))
      // A repeated frame comes in the very same memory.
      guard new.base != old?.base else { continue }
      for y in 0..<new.height {
        let row: UnsafePointer<UInt8> = new.base + y * new.stride
        Self.forEachChange(in: row, from: old.map { $0.base + y * $0.stride }, count: new.width) { changed in
          runs.append(
            (UInt32(layout.start(of: index) + y * new.width + changed.lowerBound), UInt32(changed.count)))
          sources.append(row + changed.lowerBound)
        }
      }
    }
    let byteCount: Int = runs.reduce(0) { $0 + Int($1.count) }
    spareBytes -= byteCount + runs.capacity * MemoryLayout<Run>.stride + MemoryLayout<Entry>.stride
    guard spareBytes >= 0 else { return false }
    var bytes: [UInt8] = []
    bytes.reserveCapacity(byteCount)
    for (run, source) in zip(runs, sources) {
      bytes += UnsafeBufferPointer(start: source, count: Int(run.count))
    }
    entries.append(Entry(time: frame.time, layout: layout, runs: runs, bytes: bytes))
    latest = frame.picture
    return true
  }

  /// Lets go of the last frame, and so of its decoder's memory.
  mutating func finish() { latest = nil }

  /// Calls `body` with each frame that was on screen during `spans`, once and in time order.
  func forEachFrame(during spans: [ClosedRange<Double>], _ body: (Frame) throws -> Void) throws {
    let pool = BufferPool()
    var spans: ArraySlice<ClosedRange<Double>> = spans[...]
    var canvas: BufferPool.Loan?
    for (index, entry) in entries.enumerated() {
      spans = spans.drop { $0.upperBound < entry.time }
      guard let start: Double = spans.first?.lowerBound else { return }
      let isNewLayout: Bool = index == 0 || entries[index - 1].layout != entry.layout
      // A picture never changes, so one that is still held is copied first.
      if isNewLayout || !entry.runs.isEmpty && !isKnownUniquelyReferenced(&canvas) {
        let copy: BufferPool.Loan? = pool.loan(byteCount: entry.layout.byteCount)
        if !isNewLayout, let canvas { copy?.bytes.update(from: canvas.bytes, count: entry.layout.byteCount) }
        canvas = copy
      }
      guard let canvas else { throw VideoError.outOfMemory }
      entry.bytes.withUnsafeBufferPointer { bytes in
        guard var source: UnsafePointer<UInt8> = bytes.baseAddress else { return }
        for run in entry.runs {
          (canvas.bytes + Int(run.start)).update(from: source, count: Int(run.count))
          source += Int(run.count)
        }
      }
      let isReplacedBeforeSpan: Bool =
        entry.time < start && index + 1 < entries.count && entries[index + 1].time <= start
      if !isReplacedBeforeSpan {
        try body(Frame(time: entry.time, picture: entry.layout.picture(in: canvas)))
      }
    }
  }

  private static func forEachChange(
    in row: UnsafePointer<UInt8>, from old: UnsafePointer<UInt8>?, count: Int, _ body: (Range<Int>) -> Void
  ) {
    guard let old else { return body(0..<count) }
    guard memcmp(row, old, count) != 0 else { return }
    var start: Int?
    for x in stride(from: 0, to: count, by: blockBytes) {
      if memcmp(row + x, old + x, min(blockBytes, count - x)) != 0 {
        start = start ?? x
      } else if let start: Int = start.take() {
        body(start..<x)
      }
    }
    if let start { body(start..<count) }
  }
}

/// A picture's three planes, laid end to end without padding.
private struct PictureLayout: Equatable {
  private let lumaSize: SIMD2<Int>
  private let chromaSize: SIMD2<Int>
  private let chromaShifts: SIMD2<Int>

  init(of picture: Picture) {
    lumaSize = SIMD2(picture.width, picture.height)
    chromaSize = SIMD2(picture.cb.width, picture.cb.height)
    chromaShifts = SIMD2(picture.chromaShiftX, picture.chromaShiftY)
  }

  var byteCount: Int { start(of: 3) }

  func start(of plane: Int) -> Int {
    plane == 0 ? 0 : lumaSize.x * lumaSize.y + (plane - 1) * chromaSize.x * chromaSize.y
  }

  func picture(in memory: BufferPool.Loan) -> Picture {
    func plane(_ index: Int, size: SIMD2<Int>) -> Plane {
      Plane(base: memory.bytes + start(of: index), width: size.x, height: size.y, stride: size.x)
    }
    return Picture(
      luma: plane(0, size: lumaSize), cb: plane(1, size: chromaSize), cr: plane(2, size: chromaSize),
      chromaShiftX: chromaShifts.x, chromaShiftY: chromaShifts.y, owner: memory)
  }
}
