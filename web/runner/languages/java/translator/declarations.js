// The first pass: the student's classes with their supertypes, fields and method signatures.
import { libraryType, OBJECT, STRING } from "./library-types.js";
import { fail, unsupported, unsupportedSyntax } from "./rejection.js";
import { Body, identifier, isTypeNode, Scope, typeNodeOf } from "./scope.js";
import { ancestors, arrayOf, ClassInfo, descriptor, VOID } from "./types.js";

/** @import { Node } from "./parse.js" */
/** @import { Unit } from "./scope.js" */
/** @import { Field, Method, Type } from "./types.js" */

/** @type {Record<string, ClassInfo["kind"]>} */
export const CLASS_KINDS = {
  ClassDeclaration: "class",
  InterfaceDeclaration: "interface",
  EnumDeclaration: "enum",
  RecordDeclaration: "record",
};

export class SourceClass extends ClassInfo {
  /** @type {SourceClass[]} */
  nested = [];
  /** Whether it is a member class whose instances hold an instance of `outer`. */
  isInner = false;

  /** @param {Node} node A declaration, or the body of an anonymous class. @param {Unit} unit @param {Scope | null} around */
  constructor(node, unit, around) {
    const id = unit.newId();
    const name = node.find("Definition")?.text ?? String(id);
    const { packageName } = unit.imports;
    const prefix = around ? `${around.owner.binaryName}$` : packageName && `${packageName}.`;
    super(CLASS_KINDS[node.kind] ?? "class", name, prefix + name, `C${id}`);
    this.id = id;
    this.node = node;
    /** @type {SourceClass | undefined} */
    this.outer = around?.owner;
    this.isAbstract = this.kind === "interface" || node.has("abstract");
    /** The translated code's name for `this`, which lambdas and anonymous classes capture. */
    this.self = `self${id}`;
    /** @type {Scope} */
    this.scope = new Scope(unit, around, this, new Body(name));
    this.scope.isClassBody = true;
    this.scope.isStatic =
      this.kind !== "class" ||
      node.has("static") ||
      !around ||
      (around.isClassBody && around.owner.kind === "interface");

    const body = node.kind === "ClassBody" ? node : node.last;
    /** The declarations in its body. */
    this.members = body.children.flatMap((child) =>
      child.kind === "EnumBodyDeclarations" ? child.children : [child],
    );
    for (const member of this.members) {
      if (member.kind === "AnnotationTypeDeclaration") unsupportedSyntax(member);
      if (!(member.kind in CLASS_KINDS)) continue;
      const nested = new SourceClass(member, unit, this.scope);
      if (this.classes.has(nested.name)) fail(member, "java.error.duplicate", nested.name);
      nested.isInner = !nested.scope.isStatic;
      this.classes.set(nested.name, nested);
      this.nested.push(nested);
    }
  }

  /** It and all the classes declared in it. @returns {SourceClass[]} */
  get family() {
    return [this, ...this.nested.flatMap((nested) => nested.family)];
  }

  /** @returns {SourceClass} */
  get outermost() {
    return this.outer?.outermost ?? this;
  }

  get parent() {
    return /** @type {ClassInfo} */ (this.supertypes[0].info);
  }

  get components() {
    return this.node.find("RecordHeader")?.children ?? [];
  }

  /** @param {Type} [base] What an anonymous class extends or implements. */
  declareSupertypes(base) {
    const { node, scope } = this;
    this.typeParameters = scope.declareTypeParameters(node);
    const list = node.find("SuperInterfaces") ?? node.find("ExtendsInterfaces");
    const written = [...(node.find("Superclass")?.children ?? []), ...(list?.last.children ?? [])];
    const types = base ? [base] : written.filter(isTypeNode).map((type) => scope.resolveType(type));
    for (const type of types) {
      if (!type.info?.isOpen) unsupported(node, "java.unsupported.extends", type.name);
      if (ancestors(type).some(({ info }) => info === this)) unsupportedSyntax(node);
      const isInterface = type.info.kind === "interface";
      const isSuperclass = type === types[0] && node.find("Superclass") !== undefined;
      if (!base && isInterface === isSuperclass) fail(node, "java.error.supertype", type.name);
    }
    if (this.kind === "enum") types.unshift(libraryType("Enum", [this.type]));
    else if (this.kind === "record") types.unshift(libraryType("Record"));
    else if (types[0]?.info?.kind === "interface" || types.length === 0) types.unshift(OBJECT);
    this.supertypes = types;
  }

  declareMembers() {
    for (const node of this.components) {
      const type = parameterType(node, this.scope);
      this.#addField(node, type, { isFinal: true, isPrivate: true });
    }
    for (const node of this.members) {
      if (node.kind === "EnumConstant") {
        this.#addField(node, this.type, { isStatic: true, isFinal: true, constant: null });
      } else if (node.kind === "FieldDeclaration" || node.kind === "ConstantDeclaration") {
        const [isStatic, isFinal] = ["static", "final"].map(
          (word) => node.has(word) || this.kind === "interface",
        );
        for (const declarator of node.all("VariableDeclarator")) {
          const type = this.scope.resolveType(typeNodeOf(node), declarator);
          this.#addField(declarator, type, { isStatic, isFinal, isPrivate: node.has("private") });
        }
      } else if (node.kind === "MethodDeclaration" || node.kind === "ConstructorDeclaration") {
        this.#declareMethod(node);
      }
    }
    this.#declareImplicitMethods();
  }

  /** @param {Node} node @param {Type} type @param {Partial<Field>} traits */
  #addField(node, type, traits) {
    const name = node.get("Definition").text;
    if (this.fields.has(name)) fail(node, "java.error.duplicate", name);
    const js = `${identifier(name)}$${this.id}`;
    this.fields.set(name, { name, js, type, owner: this, node, isStatic: false, ...traits });
  }

  /** @param {Node} node */
  #declareMethod(node) {
    const isConstructor = node.kind === "ConstructorDeclaration";
    const name = node.get("Definition").text;
    if (isConstructor && name !== this.name) fail(node, "java.error.return-type", name);
    if (node.has("native")) unsupportedSyntax(node);
    const scope = this.scope.child({ isStatic: node.has("static") });
    const typeParameters = scope.declareTypeParameters(node);
    const parameters = node.get("FormalParameters").children;
    const types = parameters.map((parameter) => parameterType(parameter, scope));
    const isAbstract = !isConstructor && !node.find("Block");
    if (isAbstract && this.kind !== "interface" && !node.has("abstract")) {
      fail(node, "java.error.incomplete", name);
    }
    const method = this.#addMethod(isConstructor ? "new" : name, types, {
      node,
      scope,
      typeParameters,
      isAbstract,
      returns: isConstructor ? VOID : scope.resolveType(typeNodeOf(node), node),
      throws: (node.find("Throws")?.children ?? [])
        .filter(isTypeNode)
        .map((type) => scope.resolveType(type)),
      isStatic: scope.isStatic,
      isPrivate: node.has("private"),
      isVarargs: parameters.at(-1)?.kind === "SpreadParameter",
    });
    if (!method) fail(node, "java.error.duplicate", `${name}(${types.join(", ")})`);
  }

  /**
   * Overloads get different JavaScript names, and an override gets the same one.
   * @param {string} name @param {Type[]} parameters @param {Partial<Method>} traits
   * @returns {Method | undefined} Nothing if the class already has it.
   */
  #addMethod(name, parameters, traits) {
    const key = descriptor(parameters);
    if (this.methods.some((m) => m.name === name && descriptor(m.parameters) === key))
      return undefined;
    const isVirtual = name !== "new" && !traits.isPrivate;
    const js = `${identifier(name)}$${identifier(key)}${isVirtual ? "" : `$${this.id}`}`;
    /** @type {Method} */
    const method = {
      name,
      js,
      parameters,
      owner: this,
      returns: VOID,
      typeParameters: [],
      throws: [],
      ...traits,
    };
    this.methods.push(method);
    return method;
  }

  #declareImplicitMethods() {
    const fields = [...this.fields.values()];
    if (this.kind === "record") {
      const components = fields.filter((field) => !field.isStatic);
      const node = this.members.find(({ kind }) => kind === "CompactConstructorDeclaration");
      this.#addMethod(
        "new",
        components.map((field) => field.type),
        { node },
      );
      for (const { name, js, type } of components) {
        this.#addMethod(name, [], { returns: type, code: `return this.${js};` });
      }
    } else if (this.kind !== "interface" && this.node.kind !== "ClassBody") {
      if (!this.methods.some(({ name }) => name === "new")) this.#addMethod("new", [], {});
    }
    if (this.kind === "enum") {
      const constants = fields.filter((field) => field.node?.kind === "EnumConstant");
      const values = `[${constants.map((field) => `$.use(${this.js}).${field.js}`)}]`;
      const find = `return $.enumConstant(${this.js}, ${values}, arguments[0]);`;
      this.#addMethod("values", [], {
        isStatic: true,
        returns: arrayOf(this.type),
        code: `return ${values};`,
      });
      this.#addMethod("valueOf", [STRING], { isStatic: true, returns: this.type, code: find });
    }
  }
}

/** @param {Node} node A parameter or a record's component. @param {Scope} scope */
export function parameterType(node, scope) {
  if (node.kind === "ReceiverParameter") unsupportedSyntax(node);
  const type = scope.resolveType(typeNodeOf(node), node);
  return node.text.includes("...") ? arrayOf(type) : type;
}

/** @param {Node} node A parameter or a record's component. */
export const parameterName = (node) => (node.find("VariableDeclarator") ?? node).get("Definition");

/** The expression or array initialiser after `=`. @param {Node} declarator */
export const initialiserOf = (declarator) =>
  declarator.find("AssignOp") ? declarator.last : undefined;

/** Declares classes that may refer to one another. @param {SourceClass[]} classes */
export function declareAll(classes) {
  for (const info of classes) info.declareSupertypes();
  for (const info of classes) info.declareMembers();
}
