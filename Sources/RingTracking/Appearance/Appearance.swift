import RingImaging
import RingMotion

/// What an element looks like, whatever its size: its outline's colours against what is behind, and its content.
struct Appearance: Sendable {
  /// The colours in one direction from the centre.
  struct Spoke: Sendable {
    private let packedInk: PackedColour
    private let packedGround: PackedColour
    let isOnScreen: Bool

    /// On the stroke, or just inside a filled shape.
    var ink: YCbCr { packedInk.colour }
    /// Just outside the element.
    var ground: YCbCr { packedGround.colour }

    init(ink: YCbCr, ground: YCbCr, isOnScreen: Bool) {
      packedInk = PackedColour(ink)
      packedGround = PackedColour(ground)
      self.isOnScreen = isOnScreen
    }
  }

  static let directions: [SIMD2<Float>] = SIMD2<Float>.directions(count: 48)

  let spokes: [Spoke]
  let face: Face
  let isStroke: Bool
  let isBox: Bool
  let fillsScreen: Bool
  /// Whether the background shows through the middle, so that `face` says little about the element.
  let isHollow: Bool
  /// The colour of the part of the outline that stands out most, and by how many levels it does.
  let ink: (colour: YCbCr, contrast: Float)
  /// The root mean square difference between the outline and its ground, in levels.
  let outlineContrast: Float

  /// How much the element stands out, by its outline or its content.
  /// What fills the screen has nothing to stand out against, and cannot be overlooked.
  var contrast: Float { fillsScreen ? 255 : isHollow ? outlineContrast : max(outlineContrast, face.spread) }

  init(of detection: Detection, in pyramid: Pyramid) {
    let probe: OutlineProbe = OutlineProbe(pose: detection.pose, strokePx: detection.strokePx, in: pyramid)
    let spokes: [Spoke] = Self.directions.map(probe.spoke)
    self.spokes = spokes
    face = Face(of: detection.pose, in: pyramid)
    isStroke = detection.strokePx > 0
    isBox = detection.pose.shape == .box
    fillsScreen = isBox && !spokes.contains(where: \.isOnScreen)
    isHollow =
      isStroke
      && 2
        * zip(Self.directions, spokes).count { direction, spoke in
          (probe.hole(direction) - spoke.ground).length < 0.3 * (spoke.ink - spoke.ground).length + 8
        } > spokes.count
    ink = Self.mainInk(of: spokes)
    let energy: Float = spokes.reduce(0) {
      $0 + ($1.isOnScreen ? ($1.ink - $1.ground).dot($1.ink - $1.ground) : 0)
    }
    outlineContrast = (energy / Float(max(spokes.count(where: \.isOnScreen), 1))).squareRoot()
  }

  static func mainInk(of spokes: [Spoke]) -> (colour: YCbCr, contrast: Float) {
    var (sum, contrast, total): (YCbCr, Float, Float) = (.zero, 0, 1e-3)
    for spoke in spokes where spoke.isOnScreen {
      let energy: Float = (spoke.ink - spoke.ground).dot(spoke.ink - spoke.ground)
      sum += spoke.ink * energy * energy
      contrast += energy.squareRoot() * energy * energy
      total += energy * energy
    }
    return (sum / total, contrast / total)
  }

  /// The mean difference between the two outlines' colours, in levels.
  func inkDistance(to other: Appearance) -> Float {
    zip(spokes, other.spokes).reduce(0) { $0 + ($1.0.ink - $1.1.ink).length } / Float(spokes.count)
  }
}

/// One element in one frame.
struct Observation: Sendable {
  /// With less contrast than this many levels, an outline is banding.
  private static let minClearLevels: Float = 5

  let detection: Detection
  let appearance: Appearance

  var pose: Pose { detection.pose }

  init(_ detection: Detection, in pyramid: Pyramid) {
    appearance = Appearance(of: detection, in: pyramid)
    var detection: Detection = detection
    detection.isClear = detection.isClear && appearance.contrast >= Self.minClearLevels
    self.detection = detection
  }
}
