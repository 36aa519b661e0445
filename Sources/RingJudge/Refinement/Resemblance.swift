import RingGeometry
import RingImaging

/// Tells an element from another of the same outline, by its colours.
struct Resemblance {
  /// The corners of a round element show the page, so only this share of its size is compared.
  private static let coreShare: Double = 0.7

  private let bank: TemplateBank
  /// How alike the two rests are. What flies between them need be no more alike than that.
  private var ofRests: Double = 0
  private let restDetail: Double
  /// Of the rest before and the rest after.
  private let cores: [Thumbnail]

  init(bank: TemplateBank) {
    self.bank = bank
    cores = End.allCases.map { Self.core(of: bank.rest($0), in: bank.picture($0)) }
    restDetail = min(cores[0].detail, cores[1].detail)
    // Two dark pages share their colours, and are still not one picture.
    let colourShare: Double = 1 - max(cores[0].detail, cores[1].detail)
    ofRests = max(
      likeness(of: cores[0], aspect: bank.route.from.aspect, to: .to, colourShare: colourShare),
      likeness(of: cores[1], aspect: bank.route.to.aspect, to: .from, colourShare: colourShare))
  }

  /// How what lies at `pose` differs from the element. Both run from 0 to 1.
  ///
  /// - Returns: By how much it is less like either rest than those are like each other, and how surely it is a flat
  ///   placeholder for a picture. A placeholder is no other element.
  func differences(at pose: Pose, in picture: Pyramid) -> (strangeness: Double, placeholder: Double) {
    let seen: Thumbnail = Self.core(of: pose, in: picture)
    let best: Double =
      End.allCases.map { likeness(of: seen, aspect: pose.aspect, to: $0, colourShare: 1) }
      .max() ?? 0
    let placeholder: Double = restDetail * (1 - seen.detail)
    return ((ofRests - best).clampedToUnit * (1 - placeholder), placeholder)
  }

  private static func core(of pose: Pose, in picture: Pyramid) -> Thumbnail {
    Thumbnail(of: pose.scaled(by: coreShare), in: picture)
  }

  private func likeness(of seen: Thumbnail, aspect: Double, to end: End, colourShare: Double) -> Double {
    let recropped: [Thumbnail] =
      bank.mayBeRecropped
      ? [Self.core(of: bank.rest(end).cropped(toAspect: aspect), in: bank.picture(end))] : []
    return ([cores[end == .from ? 0 : 1]] + recropped).map {
      max($0.correlation(with: seen), colourShare * $0.sharedColour(with: seen))
    }.max() ?? 0
  }
}

extension Thumbnail {
  package init(of rect: Pose, in picture: Pyramid) {
    self.init(centrePx: rect.centre, sizePx: rect.size, of: picture)
  }
}
