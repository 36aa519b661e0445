import RingImaging

/// What a ring looks like, whatever its size: its rim's colours against what is behind, and its inside.
struct Look: Sendable {
  /// The colours in one direction from the centre.
  struct Spoke: Sendable {
    private let packedInk: PackedColour
    private let packedGround: PackedColour
    let isOnScreen: Bool

    /// On the stroke, or just inside a disc.
    var ink: YCbCr { packedInk.colour }
    /// Just outside the ring.
    var ground: YCbCr { packedGround.colour }

    init(ink: YCbCr, ground: YCbCr, isOnScreen: Bool) {
      packedInk = PackedColour(ink)
      packedGround = PackedColour(ground)
      self.isOnScreen = isOnScreen
    }
  }

  let spokes: [Spoke]
  let face: [PackedColour]
  /// Whether the background shows through the middle, so that `face` says little about the ring.
  let isHollow: Bool
  let isStroke: Bool
  /// Whether the inside is a picture or lettering of the ring's own.
  let isPatterned: Bool
  let meanFace: YCbCr
  let ink: (colour: YCbCr, contrast: Float)

  static let directions: [SIMD2<Float>] = SIMD2<Float>.directions(count: FollowingLimits.spokeCount)

  /// The cells of the face's grid, in radii from the centre. They stop short of the rim.
  private static let faceCells: [SIMD2<Float>] = {
    let count: Int = FollowingLimits.faceCells
    return (0..<count * count)
      .map { SIMD2(Float($0 % count) + 0.5, Float($0 / count) + 0.5) * (2 / Float(count)) - 1 }
      .filter { $0.length < 0.85 }
  }()

  init(of rim: Rim, in pyramid: Pyramid) {
    let probe: RimProbe = RimProbe(outer: rim.outer, strokePx: rim.strokePx, in: pyramid)
    let spokes: [Spoke] = Self.directions.map(probe.spoke)
    let seeThrough: Int =
      rim.isStroke
      ? zip(Self.directions, spokes).count { direction, spoke in
        (probe.hole(direction).weighted - spoke.ground).length < 0.3 * (spoke.ink - spoke.ground).length + 8
      } : 0
    let level: Level = pyramid.level(resolving: 2 * rim.outer.radius / Float(FollowingLimits.faceCells))
    self.spokes = spokes
    face = Self.faceCells.map { PackedColour(level.colour(at: rim.outer.centre + $0 * rim.outer.radius)) }
    isHollow = 2 * seeThrough > spokes.count
    isStroke = rim.isStroke
    ink = Self.mainInk(of: spokes)
    let mean: YCbCr = face.reduce(.zero) { $0 + $1.colour } / Float(face.count)
    let spread: Float = face.reduce(0) { $0 + ($1.colour - mean).length } / Float(face.count)
    meanFace = mean
    isPatterned = 2 * seeThrough <= spokes.count && spread > 2 * FollowingLimits.faceNoiseLevels
  }
}

/// Reads the colours on and beside a rim, from the level that suits its size.
struct RimProbe {
  var centre: SIMD2<Float>
  private let level: Level
  private let inkRadius: Float
  private let groundRadius: Float
  private let holeRadius: Float

  init(outer: Outline, strokePx: Float, in pyramid: Pyramid) {
    level = pyramid.level(resolving: strokePx > 0 ? strokePx / 4 : 0.04 * outer.radius)
    // Far enough from the edge to be clear of its blur, which chroma doubles.
    let clearancePx: Float = max(2.5 * level.scale, 0.05 * outer.radius)
    centre = outer.centre
    inkRadius = outer.radius - (strokePx > 0 ? strokePx / 2 : clearancePx)
    groundRadius = outer.radius + clearancePx
    holeRadius = outer.radius - strokePx - clearancePx
  }

  func spoke(_ direction: SIMD2<Float>) -> Look.Spoke {
    Look.Spoke(ink: ink(direction), ground: ground(direction), isOnScreen: isOnScreen(direction))
  }

  func ink(_ direction: SIMD2<Float>) -> YCbCr { level.colour(at: centre + direction * inkRadius) }
  func ground(_ direction: SIMD2<Float>) -> YCbCr { level.colour(at: centre + direction * groundRadius) }
  func hole(_ direction: SIMD2<Float>) -> YCbCr { level.colour(at: centre + direction * holeRadius) }
  func isOnScreen(_ direction: SIMD2<Float>) -> Bool { level.contains(centre + direction * groundRadius) }
}

/// A colour in three bytes, since a long flight keeps thousands of looks.
struct PackedColour: Sendable {
  private let luma: UInt8
  private let cb: UInt8
  private let cr: UInt8

  init(_ colour: YCbCr) {
    luma = UInt8(truncatingIfNeeded: Int(colour.x + 0.5))
    cb = UInt8(truncatingIfNeeded: Int(colour.y + 0.5))
    cr = UInt8(truncatingIfNeeded: Int(colour.z + 0.5))
  }

  var colour: YCbCr { YCbCr(Float(luma), Float(cb), Float(cr), 0).weighted }
}

extension YCbCr {
  /// With grey at zero chroma, and chroma weighted for comparing looks.
  @inline(__always) var weighted: YCbCr {
    YCbCr(x, (y - 128) * FollowingLimits.chromaWeight, (z - 128) * FollowingLimits.chromaWeight, 0)
  }
}
