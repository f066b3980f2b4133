/**
 * Finds the property names that the one-file bundle may shorten. A name is renamed everywhere or
 * nowhere, so it qualifies only if a class or type of ours declares it and none of these is true:
 *
 * - a page can reach it, from the entry's exports or in stored progress;
 * - somewhere it means a member of the platform, of Lit or of an untyped value;
 * - somewhere it is text: a string, a `{placeholder}`, or a key that is listed or looked up.
 */
import ts from 'typescript';
import { walk } from './syntax.mjs';

const { Any, Unknown, Object: ObjectType } = ts.TypeFlags;
const REFLECTION = /^(Object\.(keys|entries|hasOwn|getOwn\w+)|Reflect\.\w+)$/;

const isOurs = (node) => !node.getSourceFile().isDeclarationFile;

const isHidden = (node) =>
  (node.name && ts.isPrivateIdentifier(node.name)) ||
  ts.getJSDocTags(node).some((tag) => tag.tagName.text === 'internal');

/** `publicFiles` are the entry, then any file whose types describe data that outlives the page. */
export function privateNames(publicFiles) {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
  const program = ts.createProgram(publicFiles, options);
  const checker = program.getTypeChecker();
  const typeAt = (node) => checker.getTypeAtLocation(node);
  const declared = new Set();
  const kept = new Set();
  const exposed = new Set();

  const alternatives = (type) =>
    type.isUnionOrIntersection() ? type.types.flatMap(alternatives) : [type];

  const membersOf = (type) =>
    alternatives(checker.getBaseConstraintOfType(type) ?? type).flatMap((each) =>
      each.getProperties(),
    );

  const keepKeys = (type) => membersOf(type).forEach((member) => kept.add(member.name));

  /** Keeps every name that the holder of such a value can reach. */
  function expose(type) {
    if (!type || exposed.has(type)) return;
    exposed.add(type);
    if (type.isUnionOrIntersection()) return type.types.forEach(expose);
    if (!(type.flags & ObjectType)) return;
    if (type.objectFlags & ts.ObjectFlags.Reference) checker.getTypeArguments(type).forEach(expose);
    if (checker.isArrayLikeType(type)) return;
    if (
      !type.aliasSymbol &&
      !(type.objectFlags & ts.ObjectFlags.Mapped) &&
      type.symbol?.declarations?.some(isOurs) === false
    )
      return;
    checker.getIndexInfosOfType(type).forEach((index) => expose(index.type));
    for (const signature of type.getCallSignatures()) {
      signature.parameters.forEach((parameter) => expose(checker.getTypeOfSymbol(parameter)));
      expose(signature.getReturnType());
    }
    for (const member of type.getProperties()) {
      if (member.declarations?.some(isHidden)) continue;
      kept.add(member.name);
      if (member.declarations?.some(isOurs) !== false) expose(checker.getTypeOfSymbol(member));
    }
  }

  /** Whether `name`, on a value of this type, is a member that we declare. */
  function isOurMember(type, name) {
    const found = membersOf(type).filter((member) => member.name === name);
    return found.length > 0 && found.every((member) => member.declarations?.every(isOurs));
  }

  /** A value that is passed or assigned may come to be read by other rules than its own type's. */
  function checkDestination(node) {
    const destination = checker.getContextualType(node);
    if (!destination || destination.pattern) return;
    const foreign = membersOf(destination).filter((member) => !member.declarations?.every(isOurs));
    if (foreign.length) {
      const own = membersOf(typeAt(node)).filter((member) => member.declarations?.some(isOurs));
      for (const { name } of own)
        if (foreign.some((member) => member.name === name)) kept.add(name);
    }
    const isDictionary = (type) =>
      type.getStringIndexType() ||
      (type.objectFlags & ts.ObjectFlags.Mapped && !type.getProperties().length);
    if (alternatives(destination).some(isDictionary)) keepKeys(typeAt(node));
    if (destination.flags & (Any | Unknown) && ts.isObjectLiteralExpression(node))
      keepKeys(typeAt(node));
  }

  function visit(node) {
    const { parent } = node;
    if (
      ts.isClassElement(node) ||
      ts.isTypeElement(node) ||
      ts.isParameterPropertyDeclaration(node, parent)
    ) {
      if (node.name && ts.isIdentifier(node.name)) declared.add(node.name.text);
    }
    if (ts.isStringLiteralLike(node) || ts.isTemplateLiteralToken(node)) {
      // `Type['name']` and `Pick<Type, 'name'>` leave no text behind.
      if (!ts.isLiteralTypeNode(parent)) kept.add(node.text);
      for (const [, name] of node.text.matchAll(/\{(\w+)\}/g)) kept.add(name);
      // Lit's `.name=${…}` sets a property.
      for (const [, name] of node.text.matchAll(/\.(\w+)=/g)) kept.add(name);
    } else if (ts.isPropertyAccessExpression(node)) {
      if (!isOurMember(typeAt(node.expression), node.name.text)) kept.add(node.name.text);
    } else if (ts.isBindingElement(node) && ts.isObjectBindingPattern(parent)) {
      const name = (node.propertyName ?? node.name).text;
      if (!node.dotDotDotToken && !isOurMember(typeAt(parent), name)) kept.add(name);
    } else if (ts.isElementAccessExpression(node) || ts.isForInStatement(node)) {
      keepKeys(typeAt(node.expression));
    } else if (ts.isExpressionWithTypeArguments(node)) {
      const inherited = membersOf(typeAt(node)).filter(
        (member) => !member.declarations?.every(isOurs),
      );
      inherited.forEach((member) => kept.add(member.name));
    } else if (ts.isCallExpression(node) && node.arguments.length) {
      const callee = node.expression.getText();
      if (callee === 'JSON.stringify') expose(typeAt(node.arguments[0]));
      if (REFLECTION.test(callee)) keepKeys(typeAt(node.arguments[0]));
    }
    if (ts.isExpression(node) && !ts.isLiteralExpression(node)) checkDestination(node);
  }

  for (const file of program.getSourceFiles().filter(isOurs)) walk(file, visit);
  for (const path of publicFiles) {
    const exported = checker.getExportsOfModule(
      checker.getSymbolAtLocation(program.getSourceFile(path)),
    );
    for (const name of exported) {
      const symbol = name.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(name) : name;
      expose(checker.getDeclaredTypeOfSymbol(symbol));
      expose(checker.getTypeOfSymbol(symbol));
    }
  }
  return [...declared].filter((name) => !kept.has(name)).sort();
}
