import RingGeometry

/// What went wrong, as far as the picture can tell. Advice is looked up by it.
package enum Fault: Sendable, Hashable {
  /// The two views are linked, so they travel together, but each keeps its own size.
  case fixedSize
  /// The two views are not linked: each stays put, or rides its own page.
  case unlinked
  case notAnimated
  /// The same for an entrance or an exit, and for a move.
  case popsInOrOut
  case movesAtOnce
  /// An element that should move is taken out, and another is put in.
  case replaced
  case glitch(Glitch.Kind)
  /// The recording's fault, not the app's.
  case doubt(Doubt)

  /// The fault behind a verdict. Nil for a real one, which has none.
  package init?(behind transition: Transition) {
    switch transition.verdict {
    case .scale, .slide, .fade: return nil
    case .cut where transition.kind.hasOneRest: self = .popsInOrOut
    case .cut where transition.kind == .move, .slideSnap where transition.kind == .move: self = .movesAtOnce
    case .crossfade where transition.kind == .move, .slideCrossfade where transition.kind == .move:
      self = .replaced
    case .slideSnap: self = .fixedSize
    case .slideCrossfade: self = Self.copiesAreLinked(in: transition) ? .fixedSize : .unlinked
    case .crossfade, .zoomCrossfade: self = .unlinked
    case .cut: self = .notAnimated
    case .inconclusive: self = .doubt(transition.doubt ?? .conflictingEvidence)
    }
  }

  /// A copy that is seen for less than this share of the way has not shown where it is heading.
  private static let minTravelShare: Double = 0.05
  /// The cosine between a copy's travel and the line to the other rest, for copies that overlap. It is
  /// lax, since copies joined at a corner follow the line between corners, not centres.
  private static let minOverlappingCosine: Double = 0.3
  /// The same for copies that were never seen together, where the heading is all the evidence.
  private static let minLoneCosine: Double = 0.9
  /// A sample is on the line between the rests within this cosine, about 5 degrees. A line that is within
  /// twice that of an axis could be a page's.
  private static let minOnLineCosine: Double = 0.996
  private static let minSlantSine: Double = 0.17
  /// One sample on the line may be chance.
  private static let minOnLineCount: Int = 2

  /// Linked copies each travel towards the other's rest, one over the other. One copy is enough if it flies
  /// straight there on a slant, as no page slides that way.
  private static func copiesAreLinked(in transition: Transition) -> Bool {
    let (from, to): (Pose, Pose) = (transition.from, transition.to)
    func samples(_ role: Track.Role) -> [Sample] {
      transition.tracks.first { $0.role == role }?.samples ?? []
    }
    let isSlanted: Bool = min(abs(to.x - from.x), abs(to.y - from.y)) > minSlantSine * from.distance(to: to)
    let headings: [[Double]] = [
      Self.headings(of: samples(.departing), from: from, towards: to),
      Self.headings(of: samples(.arriving), from: to, towards: from),
    ]
    if isSlanted, headings.contains(where: { $0.count { $0 >= minOnLineCosine } >= minOnLineCount }) {
      return true
    }
    let arriving: [Double: Pose] = Dictionary(samples(.arriving).map { ($0.time, $0.pose) }) { $1 }
    let pairs: [(Pose, Pose)] = samples(.departing).compactMap { sample in
      arriving[sample.time].map { (sample.pose, $0) }
    }
    let medians: [Double] = headings.filter { !$0.isEmpty }.map { $0.sorted()[$0.count / 2] }
    guard let worstCosine: Double = medians.min() else { return false }
    guard !pairs.isEmpty else { return worstCosine >= minLoneCosine }
    return worstCosine >= minOverlappingCosine && pairs.count(where: overlap) * 2 > pairs.count
  }

  /// For each sample that has left its rest, the cosine between its travel and the line to the other rest.
  private static func headings(of samples: [Sample], from rest: Pose, towards other: Pose) -> [Double] {
    let pathPx: Double = rest.distance(to: other)
    return samples.map(\.pose).filter { pathPx > 0 && $0.distance(to: rest) > minTravelShare * pathPx }.map {
      (($0.x - rest.x) * (other.x - rest.x) + ($0.y - rest.y) * (other.y - rest.y))
        / (pathPx * $0.distance(to: rest))
    }
  }

  /// Whether the larger covers the smaller's centre.
  private static func overlap(_ first: Pose, _ second: Pose) -> Bool {
    abs(first.x - second.x) * 2 <= max(first.width, second.width)
      && abs(first.y - second.y) * 2 <= max(first.height, second.height)
  }
}
