import CFFmpeg
import Foundation

/// Brings PQ and HLG frames back to the standard colours in which the screen was drawn.
///
/// As they are stored, a screen's colours span about half the levels, and a faint ring is lost.
final class HighDynamicRange {
  private typealias Colour = SIMD3<Float>

  /// The white of standard content inside HDR, in nits (ITU-R BT.2408).
  private static let referenceWhiteNits: Float = 203
  /// Where this share of the first frame is brighter still, that is the screen's white, and is not clipped.
  private static let whiteShare: Float = 0.1
  /// The gamma of a standard display (ITU-R BT.1886).
  private static let displayGamma: Float = 2.4
  /// Steps in each curve's table: four for each level of ten-bit video.
  private static let tableSteps: Int = 4096

  /// By signal, from 0 to 1.
  private let nits: [Float]
  /// The standard signal by the square root of the light, which keeps the steps fine near black.
  private let signals: [Float] = HighDynamicRange.table { pow($0, 2 / displayGamma) }
  private let scaler: Scaler = Scaler()
  private let deepFrames: FramePool = FramePool()
  private let standardFrames: FramePool = FramePool()
  private var whiteNits: Float?

  /// Nil for a standard transfer.
  init?(transfer: AVColorTransferCharacteristic) {
    switch transfer {
    case AVCOL_TRC_SMPTE2084: nits = Self.table(Self.nitsOfPQ)
    case AVCOL_TRC_ARIB_STD_B67: nits = Self.table(Self.nitsOfHLG)
    default: return nil
    }
  }

  /// The frame in 8 bits and standard colours, with chroma at full size.
  func standardFrame(of frame: FrameBuffer) throws(VideoError) -> FrameBuffer {
    let samples: Samples = Samples(try tenBitFrame(of: frame))
    let white: Float = whiteNits ?? max(Self.referenceWhiteNits, brightNits(in: samples))
    whiteNits = white
    let isWide: Bool = frame.raw.pointee.color_primaries != AVCOL_PRI_BT709
    let standard: FrameBuffer = try standardFrames.frame(
      FrameLayout(width: frame.width, height: frame.height, format: Subsampling.full.format))
    // A screen is mostly runs of one colour, and each run is converted once.
    var latest: (stored: UInt64, shown: SIMD3<UInt8>) = (.max, .zero)
    for y in 0..<frame.height {
      let row: Samples.Row = samples.row(y)
      let (luma, cb, cr) = (standard.row(y), standard.row(y, ofPlane: 1), standard.row(y, ofPlane: 2))
      for x in 0..<frame.width {
        let stored: UInt64 = row[x]
        if stored != latest.stored {
          latest = (stored, shown(light(of: samples.signal(of: stored)) / white, isWide: isWide))
        }
        (luma[x], cb[x], cr[x]) = (latest.shown.x, latest.shown.y, latest.shown.z)
      }
    }
    standard.colour = .standard
    return standard
  }

  private func tenBitFrame(of frame: FrameBuffer) throws(VideoError) -> FrameBuffer {
    guard frame.format != AV_PIX_FMT_YUV420P10LE else { return frame }
    let deep: FrameBuffer = try deepFrames.frame(
      FrameLayout(width: frame.width, height: frame.height, format: AV_PIX_FMT_YUV444P10LE))
    // HDR that is stored as RGB, or names no matrix, is taken through BT.2020's.
    var colour: ColourEncoding = frame.colour
    if colour.matrix != AVCOL_SPC_BT709 { colour.matrix = AVCOL_SPC_BT2020_NCL }
    try scaler.convert(frame, into: deep, colour: colour)
    return deep
  }

  private func brightNits(in samples: Samples) -> Float {
    let stepPx: Int = 8
    let levels: [Float] = stride(from: 0, to: samples.frame.height, by: stepPx).flatMap { y in
      stride(from: 0, to: samples.frame.width, by: stepPx).map { x in
        light(of: samples.signal(of: samples.row(y)[x])).min()
      }
    }
    return levels.sorted(by: >)[Int(Float(levels.count) * Self.whiteShare)]
  }

  private func light(of signal: Colour) -> Colour { Self.lookUp(signal, in: nits) }

  /// Standard Y, Cb and Cr for red, green and blue light, where 1 is white.
  private func shown(_ light: Colour, isWide: Bool) -> SIMD3<UInt8> {
    // From BT.2020's primaries to BT.709's (ITU-R BT.2407).
    let narrow: Colour =
      isWide
      ? Colour(1.6605, -0.1246, -0.0182) * light.x + Colour(-0.5876, 1.1329, -0.1006) * light.y
        + Colour(-0.0728, -0.0083, 1.1187) * light.z : light
    let roots: Colour = Colour(
      max(narrow.x, 0).squareRoot(), max(narrow.y, 0).squareRoot(), max(narrow.z, 0).squareRoot())
    let signal: Colour = Self.lookUp(roots, in: signals)
    // BT.601's weights, and its offsets with a half for rounding.
    var levels: Colour = Colour(16.5, 128.5, 128.5) + Colour(65.481, -37.797, 112) * signal.x
    levels += Colour(128.553, -74.203, -93.786) * signal.y + Colour(24.966, 112, -18.214) * signal.z
    return SIMD3(UInt8(levels.x), UInt8(levels.y), UInt8(levels.z))
  }

  private static func table(_ curve: (Float) -> Float) -> [Float] {
    (0...tableSteps).map { curve(Float($0) / Float(tableSteps)) }
  }

  private static func lookUp(_ colour: Colour, in table: [Float]) -> Colour {
    func entry(_ value: Float) -> Float { table[Int(min(max(value, 0), 1) * Float(tableSteps) + 0.5)] }
    return Colour(entry(colour.x), entry(colour.y), entry(colour.z))
  }

  /// ITU-R BT.2100, table 4.
  private static func nitsOfPQ(_ signal: Float) -> Float {
    let power: Float = pow(signal, 1 / 78.84375)
    return 10_000 * pow(max(power - 0.8359375, 0) / (18.8515625 - 18.6875 * power), 1 / 0.15930176)
  }

  /// ITU-R BT.2100, table 5, on a display of 1,000 nits, with the system gamma applied to each colour.
  private static func nitsOfHLG(_ signal: Float) -> Float {
    let scene: Float =
      signal <= 0.5 ? signal * signal / 3 : (exp((signal - 0.5599107) / 0.17883277) + 0.28466892) / 12
    return 1000 * pow(scene, 1.2)
  }
}

/// The ten-bit Y, Cb and Cr of a frame.
private struct Samples {
  struct Row {
    let luma: UnsafePointer<UInt16>
    let cb: UnsafePointer<UInt16>
    let cr: UnsafePointer<UInt16>
    let chromaShift: Int

    /// A pixel's three samples in one number, which is quick to compare.
    subscript(x: Int) -> UInt64 {
      UInt64(luma[x]) | UInt64(cb[x &>> chromaShift]) &<< 16 | UInt64(cr[x &>> chromaShift]) &<< 32
    }
  }

  let frame: FrameBuffer
  private let chromaShift: Int
  private let isFullRange: Bool
  /// The shares of red and blue in luma.
  private let weights: (red: Float, blue: Float)

  init(_ frame: FrameBuffer) {
    self.frame = frame
    chromaShift = frame.format == AV_PIX_FMT_YUV420P10LE ? 1 : 0
    isFullRange = frame.colour.isFullRange
    weights = frame.colour.matrix == AVCOL_SPC_BT709 ? (0.2126, 0.0722) : (0.2627, 0.0593)
  }

  func row(_ y: Int) -> Row {
    func start(_ y: Int, _ plane: Int) -> UnsafePointer<UInt16> {
      UnsafeRawPointer(frame.row(y, ofPlane: plane)).assumingMemoryBound(to: UInt16.self)
    }
    return Row(
      luma: start(y, 0), cb: start(y >> chromaShift, 1), cr: start(y >> chromaShift, 2),
      chromaShift: chromaShift)
  }

  /// Red, green and blue, from 0 to 1.
  func signal(of stored: UInt64) -> SIMD3<Float> {
    func sample(_ shift: UInt64) -> Float { Float(UInt16(truncatingIfNeeded: stored &>> shift)) }
    let luma: Float = isFullRange ? sample(0) / 1023 : (sample(0) - 64) / 876
    let chromaSpan: Float = isFullRange ? 1023 : 896
    let blue: Float = luma + 2 * (1 - weights.blue) * (sample(16) - 512) / chromaSpan
    let red: Float = luma + 2 * (1 - weights.red) * (sample(32) - 512) / chromaSpan
    let green: Float = (luma - weights.red * red - weights.blue * blue) / (1 - weights.red - weights.blue)
    return SIMD3(red, green, blue)
  }
}
