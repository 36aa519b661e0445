import CKernels
import Foundation
import RingImaging

/// Measures the disc or stroke that has an edge near a guess. All but the result is in the level's pixels.
struct RimGauge {
  private let fan: RayFan
  private let tolerancePx: Float

  /// - Parameters:
  ///   - guess: Either edge of the ring, in the frame's pixels.
  ///   - capturePx: How far off the guess may be, in the frame's pixels.
  ///   - ceilingPx: Edges beyond this radius belong to a ring around this one.
  static func measure(
    _ guess: Circle, capturePx: Float, on level: Level, of pyramid: Pyramid, ceilingPx: Float = .infinity,
    isSmeared: Bool = false
  ) -> Rim? {
    let guess: Circle = guess.scaled(by: 1 / level.scale)
    let capturePx: Float = max(capturePx / level.scale, 1)
    guard guess.radius > 3, guess.radius < Float(level.picture.width + level.picture.height) else {
      return nil
    }
    // Most guesses are wrong, and a narrow look shows that at little cost.
    let narrow: RimGauge = RimGauge(
      level, around: guess, radii: guess.radius - capturePx...guess.radius + capturePx, isSmeared: isSmeared)
    guard let edge: Circle = narrow.strongestEdge(near: guess, capturePx: capturePx),
      narrow.isFaintlyShown(narrow.support(of: edge), radius: edge.radius)
    else { return nil }
    let wide: RimGauge = narrow.widened(around: edge, on: level, of: pyramid, isSmeared: isSmeared)
    return wide.rim(with: edge, ceilingPx: ceilingPx / level.scale, scale: level.scale)
  }

  /// Measures a ring of dots or ticks. Smearing makes many things round, so only a whole stroke counts.
  static func measureSmeared(_ guess: Circle, capturePx: Float, in pyramid: Pyramid) -> Rim? {
    let level: Level = pyramid.level(resolving: guess.radius / RingLimits.smearedRadiusPx)
    guard guess.radius >= RingLimits.smallestReducedRadiusPx * level.scale,
      let rim: Rim = measure(guess, capturePx: capturePx, on: level, of: pyramid, isSmeared: true),
      rim.isStroke, rim.share >= RingLimits.minBlurredShare
    else { return nil }
    return rim
  }

  private init(
    _ level: Level, around outline: Circle, radii: ClosedRange<Float>, isSparse: Bool = false,
    isSmeared: Bool
  ) {
    fan = RayFan(
      in: level.picture, around: outline, radii: radii, isSparse: isSparse || isSmeared, isSmeared: isSmeared)
    tolerancePx = RingLimits.rimTolerancePx + RingLimits.rimToleranceShare * outline.radius
  }

  /// A gauge that also reaches a stroke's other edge, and any edge that veers off the rim.
  private func widened(around edge: Circle, on level: Level, of pyramid: Pyramid, isSmeared: Bool)
    -> RimGauge
  {
    func fullReach(on other: Level) -> (gauge: RimGauge, edge: Circle) {
      let (edge, innerShare): (Circle, Float) = (
        edge.scaled(by: level.scale / other.scale), 1 - RingLimits.widestStrokeShare
      )
      let radii: ClosedRange<Float> = edge.radius * innerShare...edge.radius / innerShare
      return (RimGauge(other, around: edge, radii: radii, isSparse: true, isSmeared: isSmeared), edge)
    }
    guard fan.rayCount > RingLimits.rayCounts.lowerBound else { return fullReach(on: level).gauge }
    // Long rays are most of the cost, so a few go first, in a smaller picture, to see how long the others
    // must be.
    let coarse: Level = pyramid.level(
      resolving: level.scale * max(edge.radius / RingLimits.scoutRadiusPx, 1))
    let (scout, ratio) = (fullReach(on: coarse), coarse.scale / level.scale)
    let scouted: [Float] = scout.gauge.partnerRadii(
      of: scout.edge, minCount: 3, slackPx: ratio > 1 ? 0.7 : 0)
    let partners: [Float] =
      scouted.flatMap { [($0 - 0.5) * ratio, ($0 + 0.5) * ratio] } + partnerRadii(of: edge, minCount: 3)
    let isWhole: Bool = Float(support(of: edge)) >= RingLimits.plainlyRoundShare * Float(fan.rays.count)
    if isWhole && partners.isEmpty { return self }
    let reachPx: Float = isWhole ? 0 : RingLimits.veeringReachShare * edge.radius
    let innermost: Float = partners.reduce(edge.radius - reachPx, min) - 2 * tolerancePx
    let outermost: Float = partners.reduce(edge.radius + reachPx, max) + 2 * tolerancePx
    return RimGauge(level, around: edge, radii: innermost...outermost, isSmeared: isSmeared)
  }

  private func strongestEdge(near guess: Circle, capturePx: Float) -> Circle? {
    // Taking the outer of two strong edges keeps every ray on the same side of a thin stroke.
    let points: [RimPoint] = fan.rays.compactMap { ray in
      let crossings: ArraySlice<RayFan.Crossing> = fan.crossings[ray.crossings]
      let strongest: Float = crossings.reduce(0) { max($0, $1.strength) }
      return crossings.last { $0.strength > 0.6 * strongest }?.rimPoint
    }
    var best: Circle? = guess.fitted(to: points, capturePx: capturePx, tolerancePx: tolerancePx)
    var bestSupport: Int = best.map(support) ?? 0
    // In a photo the strongest edge is often not the rim, so also try circles through any three edges.
    let crossed: [RayFan.Ray] = fan.rays.filter { !$0.crossings.isEmpty }
    for trial in 0..<RingLimits.rimTrials
    where Float(bestSupport) < RingLimits.wholeShare * Float(crossed.count) && crossed.count >= 9 {
      func pick(_ third: Int) -> SIMD2<Float> {
        let own: Range<Int> = crossed[(trial * 7 + third * crossed.count / 3) % crossed.count].crossings
        return fan.crossings[own.upperBound - 1 - (trial % 3 == 2 ? (trial / 3 + third) % own.count : 0)]
          .position
      }
      guard let circle: Circle = Circle(through: pick(0), pick(1), pick(2)),
        (circle.centre - guess.centre).length + abs(circle.radius - guess.radius) < 1.5 * capturePx
      else { continue }
      let count: Int = support(of: circle)
      if count > bestSupport { (best, bestSupport) = (circle, count) }
    }
    return best?.fitted(to: fan.crossings.map(\.rimPoint), capturePx: tolerancePx, tolerancePx: tolerancePx)
  }

  private func rim(with edge: Circle, ceilingPx: Float, scale: Float) -> Rim? {
    var (outer, strokePx, support): (Circle, Float, Int) = (edge, 0, support(of: edge))
    if let stroke: Stroke = stroke(with: edge, support: support, ceilingPx: ceilingPx) {
      outer = Circle(centre: stroke.middle.centre, radius: stroke.middle.radius + stroke.widthPx / 2)
      strokePx = stroke.widthPx
      support = max(support, stroke.support)
    }
    let share: Float = Float(support) / Float(max(fan.rays.count, 1))
    guard isFaintlyShown(support, radius: edge.radius),
      Double(2 * outer.radius * scale) >= RingLimits.smallestDiameterPx,
      share >= RingLimits.plainlyRoundShare || !veersOff(edge, support: support)
    else { return nil }
    let minShare: Float =
      strokePx > 0 ? RingLimits.minClearStrokeShare : RingLimits.minClearDiscShare
    return Rim(
      outer: outer.scaled(by: scale), strokePx: strokePx * scale, share: share,
      isClear: isShown(
        support, radius: edge.radius, arcPx: RingLimits.minClearArcPx, share: minShare),
      scale: scale)
  }

  private func support(of outline: Circle) -> Int {
    fan.rays.count { fan.crossing(of: $0, on: outline, tolerancePx: tolerancePx) != nil }
  }

  private func isFaintlyShown(_ support: Int, radius: Float) -> Bool {
    isShown(
      support, radius: radius, arcPx: RingLimits.minFaintArcPx, share: RingLimits.minFaintShare)
  }

  private func isShown(_ support: Int, radius: Float, arcPx: Float, share: Float) -> Bool {
    let shareOfAll: Float = Float(support) / Float(fan.rayCount)
    return Float(fan.rays.count) >= RingLimits.minVisibleShare * Float(fan.rayCount)
      && Float(support) >= share * Float(fan.rays.count) && shareOfAll >= share / 2
      && (shareOfAll * 2 * .pi * radius >= arcPx || shareOfAll >= RingLimits.nearlyWholeShare)
  }

  // MARK: Strokes

  private struct Stroke {
    var middle: Circle
    var widthPx: Float
    var support: Int
    /// How well the two edges undo each other, summed over the rays.
    var balance: Float
    var innerStrength: Float
    var outerStrength: Float
  }

  /// The radii of the concentric edges that undo `edge` on enough of the rays that show it, in rising order.
  private func partnerRadii(of edge: Circle, minCount: Int, slackPx: Float = 0) -> [Float] {
    var radii: [Float] = []
    var support: Int = 0
    for ray in fan.rays {
      guard let own: RayFan.Crossing = fan.crossing(of: ray, on: edge, tolerancePx: tolerancePx + slackPx)
      else {
        continue
      }
      support += 1
      for other in fan.crossings[ray.crossings] where Self.balance(own, other) > 0 {
        radii.append((other.position - edge.centre).length)
      }
    }
    return Self.clusters(
      in: radii.sorted(), widthPx: 2 * tolerancePx,
      minCount: max(Int(RingLimits.minPairedShare * Float(support)), minCount))
  }

  /// Pairs `edge` with the concentric edge that best undoes its change of colour.
  private func stroke(with edge: Circle, support: Int, ceilingPx: Float) -> Stroke? {
    let own: [RayFan.Crossing?] = fan.rays.map { fan.crossing(of: $0, on: edge, tolerancePx: tolerancePx) }
    let minSupport: Int = max(Int(RingLimits.minPairedShare * Float(support)), 5)
    var strokes: [Stroke] = []
    for radius in partnerRadii(of: edge, minCount: minSupport) {
      let outerRadius: Float = max(radius, edge.radius)
      guard outerRadius < ceilingPx,
        abs(radius - edge.radius) <= RingLimits.widestStrokeShare * outerRadius,
        let stroke: Stroke = stroke(between: own, edge, Circle(centre: edge.centre, radius: radius)),
        stroke.support >= minSupport,
        stroke.innerStrength * RingLimits.minOuterEdgeShare <= stroke.outerStrength
      else { continue }
      strokes.append(stroke)
    }
    // Between nested strokes the gap balances as well as they do. From outside in, the first pair is a
    // stroke.
    let best: Float = strokes.reduce(0) { max($0, $1.balance) }
    let good: [Stroke] = strokes.filter { $0.balance >= 0.6 * best }
    return good.first { $0.middle.radius > edge.radius } ?? good.last
  }

  private func stroke(between own: [RayFan.Crossing?], _ edge: Circle, _ partner: Circle) -> Stroke? {
    var middles: [RimPoint] = []
    var strengths: SIMD2<Float> = .zero
    var (widths, weights, balance): (Float, Float, Float) = (0, 0, 0)
    for case (let ray, let crossing?) in zip(fan.rays, own) {
      guard let other: RayFan.Crossing = fan.crossing(of: ray, on: partner, tolerancePx: 1.3 * tolerancePx),
        Self.balance(crossing, other) > 0
      else { continue }
      let weight: Float = min(crossing.rimPoint.weight, other.rimPoint.weight)
      // Blur pushes both edges outwards alike, so their middle is truer than either.
      middles.append(RimPoint(position: (crossing.position + other.position) / 2, weight: weight))
      widths += weight * (crossing.position - other.position).length
      weights += weight
      balance += Self.balance(crossing, other)
      strengths +=
        partner.radius > edge.radius
        ? SIMD2(crossing.strength, other.strength) : SIMD2(other.strength, crossing.strength)
    }
    let guess: Circle = Circle(centre: edge.centre, radius: (edge.radius + partner.radius) / 2)
    return guess.fitted(to: middles, capturePx: tolerancePx, tolerancePx: tolerancePx).map {
      Stroke(
        middle: $0, widthPx: widths / weights, support: middles.count, balance: balance,
        innerStrength: strengths.x, outerStrength: strengths.y)
    }
  }

  /// 1 when two colour steps cancel exactly, and 0 when they do not oppose or differ threefold.
  private static func balance(_ first: RayFan.Crossing, _ second: RayFan.Crossing) -> Float {
    let ratio: Float = min(first.strength, second.strength) / max(first.strength, second.strength)
    let cosine: Float = first.step.dot(second.step) / (first.strength * second.strength)
    return cosine < RingLimits.opposingCosine && ratio > 1 / 3 ? -cosine * ratio : 0
  }

  /// The middles of the densest runs of sorted values, in rising order.
  private static func clusters(in values: [Float], widthPx: Float, minCount: Int) -> [Float] {
    var found: [(middle: Float, count: Int)] = []
    var end: Int = 0
    for start in values.indices {
      while end < values.count, values[end] <= values[start] + widthPx { end += 1 }
      guard end - start >= minCount else { continue }
      let middle: Float = values[(start + end) / 2]
      if let last = found.last, middle - last.middle < widthPx {
        if end - start > last.count { found[found.count - 1] = (middle, end - start) }
      } else {
        found.append((middle, end - start))
      }
    }
    return found.map(\.middle)
  }

  // MARK: Other curves

  /// Whether the edge carries on where it leaves the circle, as an oval's, a pill's or a letter's does.
  /// A ring's edge just stops, at the end of its arc or where something covers it.
  private func veersOff(_ outline: Circle, support: Int) -> Bool {
    let count: Int = fan.rays.count
    let onRim: [RayFan.Crossing?] = fan.rays.map {
      fan.crossing(of: $0, on: outline, tolerancePx: tolerancePx)
    }
    let spacingPx: Float = 2 * .pi * outline.radius / Float(fan.rayCount)
    var (veeringRays, veeringEnds): (Int, Int) = (0, 0)
    for way in 0..<2 * count {
      let (start, turn): (Int, Int) = (way / 2, way % 2 == 0 ? 1 : count - 1)
      guard var last: RayFan.Crossing = onRim[start], onRim[(start + count - turn) % count] != nil else {
        continue
      }
      var index: Int = (start + turn) % count
      var length: Int = 0
      while onRim[index] == nil {
        let sofar: Circle = Circle(centre: outline.centre, radius: (last.position - outline.centre).length)
        guard
          let next: RayFan.Crossing = fan.crossing(
            of: fan.rays[index], on: sofar, tolerancePx: RingLimits.maxSlant * spacingPx + tolerancePx),
          (next.step - last.step).length < 0.5 * last.strength,
          (next.position - last.position).length < 3 * spacingPx
        else { break }
        (last, index, length) = (next, (index + turn) % count, length + 1)
      }
      guard length > 0, abs((last.position - outline.centre).length - outline.radius) > 1.5 * tolerancePx
      else { continue }
      veeringRays += length
      veeringEnds += 1
    }
    return veeringEnds >= 2 && Float(veeringRays) >= RingLimits.maxVeeringShare * Float(support)
  }
}
