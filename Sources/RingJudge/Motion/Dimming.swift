/// What a scrim, or a fade to another page, does to the colours of a page.
struct Dimming: Sendable {
  /// With less variance than this many levels squared, a page cannot tell a scrim's colour. It is then taken for black.
  private static let flatVariance: Float = 20
  /// A page that is darker than this many levels does not show how much a black scrim takes.
  private static let darkLevels: Float = 20

  /// The share of its contrast that the page keeps.
  private(set) var gain: Float = 1
  private var offset: Colour = .zero

  /// None at all.
  init() {}

  /// The one that most cells agree on.
  init(from page: [Colour], to frame: [Colour]) {
    let shifts: [Colour] = zip(frame, page).map { $0 - $1 }.sorted { $0.x < $1.x }
    offset = shifts[shifts.count / 2]
    for missLevels in MotionLimits.dimmingMissLevels {
      // On a flat page any gain fits, so content that comes or goes must weigh next to nothing.
      let weights: [Float] = zip(page, frame).map {
        let misfit: Float = 1 + ($1 - applied(to: $0)).squaredLength / (missLevels * missLevels)
        return 1 / (misfit * misfit)
      }
      let total: Float = weights.reduce(0, +)
      func mean(_ value: (Int) -> Colour) -> Colour {
        weights.indices.reduce(.zero) { $0 + weights[$1] * value($1) } / total
      }
      let (pageMean, frameMean): (Colour, Colour) = (mean { page[$0] }, mean { frame[$0] })
      let variance: Float = mean { (page[$0] - pageMean) * (page[$0] - pageMean) }.sum()
      let covariance: Float = mean { (page[$0] - pageMean) * (frame[$0] - frameMean) }.sum()
      let blackGain: Float = min(max(frameMean.x, Self.darkLevels) / max(pageMean.x, Self.darkLevels), 4)
      gain = (covariance + Self.flatVariance * blackGain) / (variance + Self.flatVariance)
      offset = frameMean - gain * pageMean
    }
  }

  @inline(__always) func applied(to colour: Colour) -> Colour { gain * colour + offset }
}
