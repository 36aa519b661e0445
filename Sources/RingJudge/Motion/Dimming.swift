/// What a scrim, or a fade to another page, does to the colours of a page.
struct Dimming: Sendable {
  /// With less variance than this many levels squared, a page cannot tell a scrim's colour. It is then taken for black.
  private static let flatVariance: Float = 20

  /// The share of its contrast that the page keeps.
  private(set) var gain: Float = 1
  private var offset: Colour = .zero

  /// None at all.
  init() {}

  /// The one that most cells agree on.
  init(from page: [Colour], to frame: [Colour]) {
    let shifts: [Colour] = zip(frame, page).map { $0 - $1 }.sorted { $0.x < $1.x }
    let usualShift: Colour = shifts[shifts.count / 2]
    offset = usualShift
    for missLevels in MotionLimits.dimmingMissLevels {
      let weights: [Float] = zip(page, frame).map {
        1 / (1 + ($1 - applied(to: $0)).energy / (missLevels * missLevels))
      }
      let total: Float = weights.reduce(0, +)
      func mean(_ value: (Int) -> Colour) -> Colour {
        weights.indices.reduce(.zero) { $0 + weights[$1] * value($1) } / total
      }
      let (pageMean, frameMean): (Colour, Colour) = (mean { page[$0] }, mean { frame[$0] })
      let variance: Float = mean { (page[$0] - pageMean) * (page[$0] - pageMean) }.sum()
      let covariance: Float = mean { (page[$0] - pageMean) * (frame[$0] - frameMean) }.sum()
      let blackGain: Float = min((frameMean.x + Self.flatVariance) / (pageMean.x + Self.flatVariance), 4)
      gain = (covariance + Self.flatVariance * blackGain) / (variance + Self.flatVariance)
      offset = frameMean - gain * pageMean
    }
    // A flat page that gains other content would seem to have lost all contrast, and that would erase the element too.
    if gain < MotionLimits.minKeptContrast, usualShift.energy.squareRoot() < MotionLimits.sureLevels {
      (gain, offset) = (1, usualShift)
    }
  }

  @inline(__always) func applied(to colour: Colour) -> Colour { gain * colour + offset }
}
