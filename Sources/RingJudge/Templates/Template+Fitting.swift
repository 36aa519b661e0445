import CKernels
import RingGeometry
import RingImaging

/// A template's pose in one picture, and how well it agrees there.
struct Fit {
  var pose: Pose
  var score: Double
  /// The picture's contrast on the template's edges, over the template's own. Few fits need it measured.
  var contrast: () -> Double
}

extension Template {
  /// A shift and a growth of the half size, each along x and y, in cells.
  private typealias Warp = SIMD4<Float>

  /// The sums over one part's points on the screen, from which a score and a step of refinement follow.
  private typealias Sums = [(moments: KernelMoments, seen: KernelProducts)]

  /// A faint element still takes steps as if it were this plain, or noise would throw it about.
  private static let minGain: Float = 0.4
  /// This share of the curvature is added to every unknown, so that a side with no edge stays where it is.
  private static let damping: Float = 0.01
  /// A part with less energy than one plain edge cell shows nothing.
  private static let minEnergy: Float = 1

  /// How well the template agrees with `picture` at `pose`.
  func score(at pose: Pose, in picture: Pyramid) -> Double {
    score(of: sums(in: field(at: pose, in: picture, reachCells: 0), warp: .zero))
  }

  /// Moves and resizes `pose` to where the template agrees best, by Gauss-Newton steps on the edge field.
  func fitted(near pose: Pose, in picture: Pyramid, maxSteps: Int = AlignmentLimits.maxIterations) -> Fit {
    let field: EdgeField = field(at: pose, in: picture, reachCells: AlignmentLimits.reachCells)
    let reach = Warp(repeating: Float(AlignmentLimits.reachCells))
    var (warp, sums): (Warp, Sums) = (.zero, sums(in: field, warp: .zero))
    for _ in 0..<maxSteps {
      let step: Warp = step(from: sums).clamped(lowerBound: -.one, upperBound: .one)
      warp = (warp + step).clamped(lowerBound: -reach, upperBound: reach)
      warp.highHalf = pointwiseMax(warp.highHalf, -SIMD2<Float>(cells) / 4)
      if (step * step).sum().squareRoot() < AlignmentLimits.convergedCells { break }
      sums = self.sums(in: field, warp: warp)
    }
    let cellPx: SIMD2<Double> = pose.size / SIMD2<Double>(cells)
    var moved: Pose = pose.placed(at: pose.centre + SIMD2<Double>(warp.lowHalf) * cellPx)
    moved.width += 2 * Double(warp.z) * cellPx.x
    moved.height += 2 * Double(warp.w) * cellPx.y
    return Fit(pose: moved, score: score(of: sums), contrast: { [warp] in contrast(in: field, warp: warp) })
  }

  private func field(at pose: Pose, in picture: Pyramid, reachCells: Int) -> EdgeField {
    let margin: Int = AlignmentLimits.marginCells + reachCells + 2
    return EdgeField(
      Patch(Grid(centrePx: pose.centre, sizePx: pose.size, cells: cells, margin: margin), of: picture))
  }

  /// The factor and the offset that take a point's place to a column and a row of `field`.
  private func mapping(to field: EdgeField, warp: Warp) -> (factor: SIMD2<Float>, offset: SIMD2<Float>) {
    (
      1 + 2 * warp.highHalf / SIMD2<Float>(cells),
      SIMD2(Float(field.columns - 1), Float(field.rows - 1)) / 2 + warp.lowHalf
    )
  }

  private func sums(in field: EdgeField, warp: Warp) -> Sums {
    let (factor, offset): (SIMD2<Float>, SIMD2<Float>) = mapping(to: field, warp: warp)
    let warp = KernelWarp(factor: factor, offset: offset, lever: 2 / SIMD2(Float(cells.x), Float(cells.y)))
    return field.directions.withUnsafeBufferPointer { directions in
      guard let first: UnsafePointer<SIMD2<Float>> = directions.baseAddress else { return [] }
      var known = KernelField(
        directions: first, columns: field.columns,
        low: SIMD2(Float(field.measured.x), Float(field.measured.y)),
        high: SIMD2(Float(field.measured.maxX - 1), Float(field.measured.maxY - 1)))
      return parts.map { part in
        let seen: KernelProducts = kernels.sumProducts(part.blocks, part.blocks.count, &known, warp)
        return (
          seen.isAllInside ? part.moments : kernels.sumMoments(part.blocks, part.blocks.count, &known, warp),
          seen
        )
      }
    }
  }

  /// The two axes hardly bear on each other, so each is solved alone.
  private func step(from sums: Sums) -> Warp {
    var total = KernelMoments()
    for (part, seen) in sums where part.energy > Self.minEnergy {
      // Each part has its own gain, or a side that the screen's edge cuts would be drawn off the screen.
      total.terms += part.terms * (seen.product / part.energy)
      total.energy += part.energy
      total.curvatureX += part.curvatureX
      total.curvatureY += part.curvatureY
    }
    guard total.energy > 0 else { return .zero }
    let gain: Float = sums.reduce(0) { $0 + $1.seen.product } / total.energy
    let pull: Warp = sums.reduce(total.terms) { $0 - $1.seen.terms } / max(gain, Self.minGain)
    let damping: Float = Self.damping * max(total.curvatureX.x + total.curvatureY.x, Self.minEnergy)
    var step: Warp = .zero
    for (axis, curvature) in [total.curvatureX, total.curvatureY].enumerated() {
      let (shift, cross, growth): (Float, Float, Float) = (
        curvature.x + damping, curvature.y, curvature.z + damping
      )
      let determinant: Float = shift * growth - cross * cross
      guard determinant > 0 else { continue }
      step[axis] = (growth * pull[axis] - cross * pull[axis + 2]) / determinant
      step[axis + 2] = (shift * pull[axis + 2] - cross * pull[axis]) / determinant
    }
    return step
  }

  /// An outline's weakest side counts for half, as any corner of a page shows two sides of a box.
  private func score(of sums: Sums) -> Double {
    func agreement(of part: Int) -> Double {
      let energy: Float = max(
        sums[part].moments.energy, AlignmentLimits.minVisibleShare * parts[part].moments.energy,
        Self.minEnergy)
      return Double(
        max(sums[part].seen.product, 0) / (energy * max(energy, sums[part].seen.energy)).squareRoot())
    }
    let content: Double = agreement(of: Int(Self.contentPart))
    guard hasOutline else { return content }
    let sides: [Double] = parts.indices.dropLast()
      .filter { sums[$0].moments.energy > AlignmentLimits.minVisibleShare * parts[$0].moments.energy }
      .map(agreement)
    // A single line could be anything.
    let outline: Double =
      (sides.reduce(0, +) / Double(max(sides.count, 2)) + (sides.count > 1 ? sides.min() ?? 0 : 0)) / 2
    return hasContent ? (content * outline).squareRoot() : outline
  }

  /// The median over the stronger points, so that what lies over or under part of the element does not count.
  private func contrast(in field: EdgeField, warp: Warp) -> Double {
    let (factor, offset): (SIMD2<Float>, SIMD2<Float>) = mapping(to: field, warp: warp)
    let ratios: [Float] = strong.indices
      .compactMap { index in
        let at: SIMD2<Float> = strong[index].place * factor + offset
        let corner = SIMD2(Int(at.x.rounded(.down)), Int(at.y.rounded(.down)))
        guard corner.x >= field.measured.x, corner.y >= field.measured.y, corner.x + 1 < field.measured.maxX,
          corner.y + 1 < field.measured.maxY
        else { return nil }
        let share: SIMD2<Float> = at - SIMD2(Float(corner.x), Float(corner.y))
        func strength(inRow row: Int) -> Float {
          let cell: Int = row * field.columns + corner.x
          return field.strengths[cell] * (1 - share.x) + field.strengths[cell + 1] * share.x
        }
        let seen: Float = strength(inRow: corner.y) * (1 - share.y) + strength(inRow: corner.y + 1) * share.y
        let nearest: Int =
          (corner.y + (share.y > 0.5 ? 1 : 0)) * field.columns + corner.x + (share.x > 0.5 ? 1 : 0)
        let runsAlike: Bool = (field.directions[nearest] * strong[index].direction).sum() > 0
        return runsAlike ? seen / strong[index].strength : 0
      }.sorted()
    return ratios.isEmpty ? 0 : Double(ratios[ratios.count / 2])
  }
}
